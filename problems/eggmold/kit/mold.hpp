#pragma once
// The readable algorithm: a flood fill of the whole grid in each round. It validates inputs, feeds
// the trace, and with one rule changed becomes each of the known mistakes.

#include <array>
#include <cstdint>
#include <vector>

#include "tamsaek/eggmold.hpp"

namespace tamsaek::eggmold {

struct Mold {
  int size = 1;
  Range range;
  std::vector<Amount> amounts;  // row by row
};

/// The defaults are the problem's true rules.
struct Rules {
  enum class Rounding { down, half_up, half_even };

  bool opens_at_low = true;
  bool opens_at_high = true;
  Rounding rounding = Rounding::down;
  bool marks_start = true;
  bool marks_behind_shut_walls = false;
  bool merged_cells_start_again = false;
  bool merged_cells_join_again = false;
  bool counts_groups = false;
  // The order of the search, which matters only under a mistaken rule.
  std::array<int, 4> sides{0, 1, 2, 3};  // up, down, left, right
  bool uses_stack = false;
};

struct Group {
  std::vector<int> cells;
  std::uint64_t sum = 0;
  Amount mean = 0;
};

bool wall_opens(const Mold& mold, int cell, int neighbour, const Rules& rules = {});

/// The cell on that side, or -1 at the edge.
int neighbour_of(const Mold& mold, int cell, int side);

/// Plays one round, and returns its groups of two or more cells.
std::vector<Group> play_round(Mold& mold, const Rules& rules = {});

}  // namespace tamsaek::eggmold
