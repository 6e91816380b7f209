#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "tamsaek/eggmold.hpp"

namespace tamsaek::eggmold {

struct Position {
  std::uint32_t index;  // in reading order
  std::uint32_t column;
};

/// The cells in play, row by row, and the rule that opens walls, both in the cells' own width.
template <class Cell>
struct Board {
  /// The range's low end must fit in a Cell.
  Board(Cell* first_cell, std::size_t side, Range range)
      : cells(first_cell),
        size(side),
        low(static_cast<Cell>(range.low)),
        span(static_cast<Cell>(std::min<Amount>(range.high, std::numeric_limits<Cell>::max()) -
                               range.low)) {}

  // A difference below `low` wraps round to more than `span`, so one comparison tests both ends.
  [[nodiscard]] bool opens(Cell a, Cell b) const {
    const Cell larger = a > b ? a : b;
    const Cell smaller = a > b ? b : a;
    return static_cast<Cell>(larger - smaller - low) <= span;
  }

  Cell* cells;
  std::size_t size;
  Cell low;
  Cell span;
};

}  // namespace tamsaek::eggmold
