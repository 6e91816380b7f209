#pragma once
// The ladder: the fewest rungs to add so that every token ends on the line meant for it.

#include <cstdint>
#include <limits>
#include <vector>

#include "tamsaek/execution.hpp"

namespace tamsaek::ladder {

inline constexpr int kMaxLines = 1000;
inline constexpr int kMaxRows = 10'000;
inline constexpr int kAnyRungs = std::numeric_limits<int>::max();

/// Joins lines `gap` and `gap + 1` in a row. Rows and lines are numbered from 1.
struct Rung {
  int row = 0;
  int gap = 0;

  friend bool operator==(Rung a, Rung b) { return a.row == b.row && a.gap == b.gap; }
  friend bool operator<(Rung a, Rung b) { return a.row != b.row ? a.row < b.row : a.gap < b.gap; }
};

struct Ladder {
  int lines = 2;  ///< 2 to kMaxLines
  int rows = 1;   ///< 1 to kMaxRows
  /// In any order. No two in one row share a line.
  std::vector<Rung> rungs;
};

struct Options {
  /// The most rungs that may be added, or kAnyRungs.
  int max_rungs = 3;
  /// The i-th number is the line on which the token from line i must end. Empty means its own.
  std::vector<int> target;
  /// Give up after trying this many rungs. The default is enough for any ladder with three rungs,
  /// and for any number of rungs on up to 10 lines and 30 rows.
  std::uint64_t max_nodes = 50'000'000;
  Execution execution;
};

enum class Outcome {
  solved,      ///< `rungs` is a smallest solution
  impossible,  ///< no solution has max_rungs or fewer
  gave_up,     ///< max_nodes ran out
};

struct Result {
  Outcome outcome = Outcome::impossible;
  /// The rungs to add, from the top down.
  std::vector<Rung> rungs;
  /// Proven unless impossible: a solution, if there is one, has from at_least to at_most rungs.
  int at_least = 0;
  int at_most = 0;
  /// Rungs tried.
  std::uint64_t nodes = 0;
};

/// With up to three rungs the time is O(lines * rows); with more it is exponential at worst.
/// Safe to call from several threads. Throws std::invalid_argument for a ladder that breaks a rule
/// above, a negative max_rungs, or a target that is not an order of the lines.
Result solve(const Ladder& ladder, const Options& options = {});

}  // namespace tamsaek::ladder
