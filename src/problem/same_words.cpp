#include "problem/same_words.hpp"

#include <algorithm>

#include "problem/messages.hpp"

namespace tamsaek {

std::optional<Text> first_difference(std::string_view answer, std::string_view output) {
  const std::vector<std::string_view> expected = split(answer);
  const std::vector<std::string_view> words = split(output);
  const auto [wanted, found] = std::ranges::mismatch(expected, words);
  if (wanted == expected.end() && found == words.end()) return std::nullopt;
  if (expected.size() == 1) {
    const std::string only = excerpt(expected[0]);
    if (words.empty()) return say::kNoOutput(only);
    return words.size() > 1 ? say::kMoreThanOneValue(only)
                            : say::kOtherValue(only, excerpt(words[0]));
  }
  if (found == words.end())
    return say::kEndsEarly(grouped(words.size()), grouped(expected.size()), excerpt(*wanted));
  const std::size_t line = 1 + std::count(output.data(), found->data(), '\n');
  if (wanted == expected.end()) return say::kGoesOn(line, excerpt(*found));
  return say::kOnLine(line, say::kOtherValue(excerpt(*wanted), excerpt(*found)));
}

}  // namespace tamsaek
