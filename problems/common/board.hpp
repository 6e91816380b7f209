#pragma once
// What the workbook's problems on a grid share.

#include <algorithm>
#include <bit>

#include "base/formatted.hpp"
#include "problem/problem.hpp"

namespace tamsaek {

using scene::Point;
using scene::Tone;
using Points = std::vector<Point>;

/// Clockwise from up.
inline constexpr std::array<Point, 4> kSides{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

inline constexpr std::array kArrows{"↑", "→", "↓", "←"};

constexpr Point moved(Point from, Point by) { return {from.row + by.row, from.column + by.column}; }

/// As a statement counts, from 1.
inline std::string spelled(const Points& points) {
  Lines each;
  for (const Point at : points) each.push_back(formatted("({}, {})", at.row + 1, at.column + 1));
  return joined(each, ", ");
}

struct Board {
  int rows;
  int columns;
  format::Numbers cells = format::Numbers(static_cast<std::size_t>(rows * columns));

  [[nodiscard]] bool has(Point at) const {
    return 0 <= at.row && at.row < rows && 0 <= at.column && at.column < columns;
  }
  format::Number& operator[](Point at) { return cells[at.row * columns + at.column]; }
  format::Number operator[](Point at) const { return cells[at.row * columns + at.column]; }

  /// The cells with a value in that range, in reading order.
  [[nodiscard]] Points find(format::Number low, format::Number high) const {
    Points found;
    for (int cell = 0; cell < rows * columns; ++cell) {
      if (low <= cells[cell] && cells[cell] <= high)
        found.push_back({cell / columns, cell % columns});
    }
    return found;
  }
  [[nodiscard]] Points find(format::Number value) const { return find(value, value); }

  /// Puts the value on that many of the cells that hold 0, or on all of them.
  void scatter(format::Number value, int count, Random& random) {
    Points free = find(0);
    random.shuffle(free);
    for (int i = 0; i < count && i < std::ssize(free); ++i) (*this)[free[i]] = value;
  }

  [[nodiscard]] scene::Grid drawn(std::vector<scene::Look> looks) const {
    return {.kind = scene::Grid::Kind::symbols,
            .rows = rows,
            .columns = columns,
            .values = cells,
            .looks = std::move(looks)};
  }

  /// Darker for a larger value.
  [[nodiscard]] scene::Grid shaded(std::vector<scene::Look> looks = {}) const {
    scene::Grid grid = drawn(std::move(looks));
    grid.kind = scene::Grid::Kind::heat;
    grid.high = std::max<format::Number>(std::ranges::max(cells), 1);
    return grid;
  }
};

inline scene::Overlay overlay_on(const Points& points, scene::Overlay overlay,
                                 const std::string& label) {
  for (const Point at : points) overlay.marks.push_back({at, label});
  return overlay;
}

/// A set of cells on a board of up to 8 × 8, a bit for each.
using Bitboard = std::uint64_t;

constexpr Bitboard bit_of(Point at) { return Bitboard{1} << (8 * at.row + at.column); }

inline Bitboard bits_of(const Points& points) {
  Bitboard bits = 0;
  for (const Point at : points) bits |= bit_of(at);
  return bits;
}

inline Points points_of(Bitboard bits) {
  Points points;
  for (; bits != 0; bits &= bits - 1)
    points.push_back({std::countr_zero(bits) / 8, std::countr_zero(bits) % 8});
  return points;
}

/// The cells, and those that share a side with one.
constexpr Bitboard with_neighbours(Bitboard bits) {
  constexpr Bitboard kFirstColumn = 0x0101'0101'0101'0101;
  return bits | bits << 8 | bits >> 8 | (bits << 1 & ~kFirstColumn) | (bits & ~kFirstColumn) >> 1;
}

}  // namespace tamsaek
