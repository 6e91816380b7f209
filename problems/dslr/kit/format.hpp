#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/reader.hpp"
#include "tamsaek/dslr.hpp"

namespace tamsaek::dslr {

inline constexpr int kContestDigits = 4;
inline constexpr std::size_t kContestQueries = 10'000;

std::vector<Query> read(Reader& reader, Limits limits, int digits = kContestDigits);
std::vector<Query> parse(std::string_view input, int digits = kContestDigits);
std::string write(const std::vector<Query>& queries);

}  // namespace tamsaek::dslr
