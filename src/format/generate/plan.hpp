#pragma once

#include <unordered_map>

#include "base/random.hpp"
#include "format/interval.hpp"

namespace tamsaek::format {

/// A way to fill a list.
enum class Style {
  uniform,
  lowest,
  highest,
  extremes,  // the bounds, and what is next to them
  near_zero,
  all_equal,
  few,  // two or three different values
  sparse,
  dense,
  ascending,
  descending,
  large,  // near the top of the range, but not all alike
  mixed,  // each name has one of the above
};

/// What kind of input to aim at. Conditions come first, so it may not be met.
struct Plan {
  enum class Counts { up_to, fixed, lopsided };

  Style style = Style::uniform;
  Counts counts = Counts::up_to;
  Wide size = 1;
  /// The most values to make, unless the format needs more.
  std::size_t room = 2'000'000;
  std::optional<Number> reach = {};
};

Plan plan_for(std::uint64_t seed, std::optional<Number> size);

/// For a count that may be anywhere in that range.
Wide wish_for_count(const Plan& plan, Interval range, bool depends_on_another, Random& random);

/// Both ends included.
Wide draw(Random& random, Interval range);

/// Draws the values of one name, in one style.
class Brush {
 public:
  Brush() = default;
  Brush(const Plan& plan, Random& random);

  /// For the element at `index` of `count`.
  Number draw(const Domain& domain, std::size_t index, std::size_t count, Random& random) const;

  /// That many different values, if the domain has them.
  std::optional<Numbers> draw_distinct(const Domain& domain, std::size_t count,
                                       Random& random) const;

 private:
  Number in_style(const Domain& domain, std::size_t index, std::size_t count, Random& random) const;

  Style style_ = Style::uniform;
  std::optional<Number> reach_;
  std::uint64_t palette_ = 0;  // decides what stays the same from one value to the next
};

/// Deals out 0 to size - 1 in a random order, however many they are.
class Deck {
 public:
  explicit Deck(Wide size) : left_(static_cast<std::uint64_t>(std::min<Wide>(size, UINT64_MAX))) {}
  std::optional<std::uint64_t> deal(Random& random);

 private:
  std::uint64_t left_;
  std::unordered_map<std::uint64_t, std::uint64_t> moved_;
};

}  // namespace tamsaek::format
