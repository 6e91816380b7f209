#pragma once

#include <optional>

#include "base/text.hpp"

namespace tamsaek {

/// The usual checker: where the output's words first differ from the answer's, if they do.
std::optional<Text> first_difference(std::string_view answer, std::string_view output);

}  // namespace tamsaek
