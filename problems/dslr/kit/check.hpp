#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "tamsaek/dslr.hpp"

namespace tamsaek::dslr {

/// The output's lines without the white space round them, and at least `count` of them.
std::vector<std::string_view> lines_of(std::string_view output, std::size_t count);

/// What is wrong with one line, if anything, given a shortest string for its query.
std::optional<Text> check_pair(Query query, std::string_view shortest, std::string_view commands);

std::optional<std::size_t> first_wrong_pair(const std::vector<Query>& queries,
                                            const Answers& answers, std::string_view output);

/// Any shortest string is right, so each line is replayed.
std::optional<Text> check(std::string_view input, std::string_view answer, std::string_view output);

}  // namespace tamsaek::dslr
