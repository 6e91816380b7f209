#pragma once
// Four ways to find the contest's answer. Each ticks once for a set of rungs that it tests.

#include <vector>

#include "problem/meter.hpp"
#include "tamsaek/ladder.hpp"

namespace tamsaek::ladder {

/// The rungs as a grid, with the slots numbered in reading order.
class RungGrid {
 public:
  explicit RungGrid(const Ladder& ladder)
      : lines_(ladder.lines), rungs_(static_cast<std::size_t>(ladder.rows) * lines_ + 2) {
    for (const Rung rung : ladder.rungs) set((rung.row - 1) * lines_ + rung.gap, true);
  }

  /// Slots run from 1 to this. Each row ends in one that is off the ladder and never free.
  [[nodiscard]] int last_slot() const { return static_cast<int>(rungs_.size()) - 2; }

  [[nodiscard]] bool is_free(int slot) const {
    return slot % lines_ != 0 && rungs_[slot - 1] + rungs_[slot] + rungs_[slot + 1] == 0;
  }
  void set(int slot, bool present) { rungs_[slot] = present ? 1 : 0; }

  [[nodiscard]] int end_of(int line) const {
    for (int row_start = 0; row_start < last_slot(); row_start += lines_) {
      line += rungs_[row_start + line] - rungs_[row_start + line - 1];
    }
    return line;
  }

  [[nodiscard]] bool all_home(Meter& meter) const {
    meter.tick(1, rungs_.size());
    for (int line = 1; line <= lines_; ++line) {
      if (end_of(line) != line) return false;
    }
    return true;
  }

  [[nodiscard]] int lines() const { return lines_; }

 private:
  int lines_;
  std::vector<char> rungs_;
};

int by_every_set(RungGrid grid, Meter& meter);
int by_backtracking(RungGrid grid, Meter& meter);
int by_deepening(RungGrid grid, Meter& meter);
int by_cycle_bound(RungGrid grid, Meter& meter);

}  // namespace tamsaek::ladder
