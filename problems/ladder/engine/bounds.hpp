#pragma once

#include <cstdint>
#include <vector>

#include "slots.hpp"

namespace tamsaek::ladder {

/// Lower bounds on the rungs still needed that look at the ladder, which the cycle bound ignores.
class Bounds {
 public:
  static constexpr int kHopeless = kAnyRungs / 2;

  Bounds(const Weave& weave, const Slots& slots);

  /// Each token, alone, needs some number of swaps to reach its strand, and a rung moves two.
  [[nodiscard]] int by_travel(const Arrangement& arrangement, Place place) const;

  /// Tokens in the wrong order have to cross, and each rung, given or added, crosses one pair.
  [[nodiscard]] int by_crossings(const Arrangement& arrangement, Place place) const;

 private:
  using Swaps = std::uint8_t;
  static constexpr Swaps kNever = 255;

  void measure_travel();

  const Weave& weave_;
  const Slots& slots_;
  std::size_t lines_;
  // One table of lines x lines for each 2^shift_ places; an earlier table is still a true bound.
  int shift_ = 0;
  std::vector<Swaps> travel_;
  std::vector<Strand> strands_by_row_;
  std::vector<int> rungs_from_row_;
};

}  // namespace tamsaek::ladder
