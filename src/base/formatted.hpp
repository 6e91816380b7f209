#pragma once
// fmt's patterns without fmt's headers, which cost seconds in each file that includes them.

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

namespace tamsaek {

/// A value for one blank of a pattern.
struct Blank {
  enum class Kind { text, whole, natural, real };

  template <class Value>
  explicit Blank(const Value& value) {
    if constexpr (std::is_same_v<Value, char>) {
      text = {&value, 1};
    } else if constexpr (std::is_floating_point_v<Value>) {
      kind = Kind::real;
      real = value;
    } else if constexpr (std::is_integral_v<Value>) {
      kind = std::is_signed_v<Value> ? Kind::whole : Kind::natural;
      bits = static_cast<std::uint64_t>(value);
    } else {
      text = value;
    }
  }

  Kind kind = Kind::text;
  std::string_view text;
  std::uint64_t bits = 0;
  double real = 0;
};

std::string fill_blanks(std::string_view pattern, std::initializer_list<Blank> blanks);

/// As fmt::format, for numbers and text.
template <class... Values>
std::string formatted(std::string_view pattern, const Values&... values) {
  return fill_blanks(pattern, {Blank(values)...});
}

/// Numbers or texts, with that between each two.
template <class Items>
std::string joined(const Items& items, std::string_view between) {
  std::string text;
  std::string_view lead;
  for (const auto& item : items) {
    text += lead;
    lead = between;
    if constexpr (std::is_convertible_v<decltype(item), std::string_view>) {
      text += item;
    } else {
      text += std::to_string(item);
    }
  }
  return text;
}

}  // namespace tamsaek
