#pragma once

#include <optional>
#include <string_view>

#include "base/messages.hpp"

namespace tamsaek {

/// The checker for a problem whose answer is one number: what is wrong with the output, if
/// anything.
inline std::optional<Text> check_one_number(std::string_view /*input*/, std::string_view answer,
                                            std::string_view output) {
  const std::string_view expected = split(answer).at(0);
  const std::vector<std::string_view> words = split(output);
  if (words.empty()) return say::kNoOutput(expected);
  if (words.size() > 1) return say::kMoreThanOneNumber(expected);
  if (words[0] != expected) return say::kOtherNumber(expected, excerpt(words[0]));
  return std::nullopt;
}

}  // namespace tamsaek
