#include "base/flags.hpp"

#include <algorithm>
#include <charconv>

#include "base/formatted.hpp"
#include "base/messages.hpp"

namespace tamsaek {

std::optional<std::uint64_t> to_number(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end()) return std::nullopt;
  return value;
}

std::optional<std::string> Flags::text(std::string_view name) const {
  const auto found = values_.find(name);
  if (found == values_.end()) return std::nullopt;
  return found->second;
}

std::optional<std::uint64_t> Flags::number(std::string_view name, std::uint64_t low,
                                           std::uint64_t high) const {
  if (!has(name)) return std::nullopt;
  const std::optional<std::uint64_t> value = to_number(*text(name));
  if (!value || *value < low || *value > high) refuse(name, say::kWholeNumber(low, high));
  return value;
}

std::optional<double> Flags::seconds(std::string_view name) const {
  return decimal(name, 0.01, 3600, say::kSeconds());
}

std::optional<double> Flags::decimal(std::string_view name, double low, double high,
                                     const Text& expected) const {
  if (!has(name)) return std::nullopt;
  const std::string digits = *text(name);
  const char* end = digits.data() + digits.size();
  double value = -1;
  const bool sensible =
      std::from_chars(digits.data(), end, value).ptr == end && low <= value && value <= high;
  if (!sensible) refuse(name, expected);
  return value;
}

std::optional<std::size_t> Flags::choice(std::string_view name,
                                         const std::vector<std::string_view>& choices) const {
  if (!has(name)) return std::nullopt;
  const auto found = std::ranges::find(choices, *text(name));
  if (found == choices.end()) refuse(name, say::kOneOf(joined(choices, ", ")));
  return found - choices.begin();
}

void Flags::refuse(std::string_view name, const Text& expected) const {
  throw Error(Exit::bad_input,
              say::kBadFlagValue(name, excerpt(text(name).value_or("")), expected));
}

}  // namespace tamsaek
