#pragma once

#include <array>
#include <string_view>

#include "tamsaek/dslr.hpp"

namespace tamsaek::dslr {

inline constexpr std::string_view kCommands = "DSLR";

/// The four commands on a register of a given width.
class Register {
 public:
  explicit constexpr Register(int digits) {
    for (int digit = 1; digit < digits; ++digit) top_ *= 10;
  }

  /// How many values the register can hold.
  [[nodiscard]] constexpr Value size() const { return top_ * 10; }
  /// The place value of the first digit.
  [[nodiscard]] constexpr Value top() const { return top_; }

  [[nodiscard]] constexpr Value doubled(Value n) const {
    return 2 * n >= size() ? 2 * n - size() : 2 * n;
  }
  [[nodiscard]] constexpr Value decremented(Value n) const { return n == 0 ? size() - 1 : n - 1; }
  [[nodiscard]] constexpr Value incremented(Value n) const { return n + 1 == size() ? 0 : n + 1; }
  [[nodiscard]] constexpr Value left(Value n) const { return n % top_ * 10 + n / top_; }
  [[nodiscard]] constexpr Value right(Value n) const { return n % 10 * top_ + n / 10; }

  /// Where each command leads, in the order of kCommands.
  [[nodiscard]] constexpr std::array<Value, 4> successors(Value n) const {
    return {doubled(n), decremented(n), left(n), right(n)};
  }

 private:
  Value top_ = 1;
};

}  // namespace tamsaek::dslr
