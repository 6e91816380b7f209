// Four ways to find the contest's answer, for `compare`. Each ticks once for a set of rungs that it
// tests.

#include <algorithm>

#include "ladder/board.hpp"

namespace tamsaek::ladder {
namespace {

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

// Tests every set of up to three rungs, and keeps the smallest that works.
void extend(RungGrid& grid, int first_slot, int added, int& best, Meter& meter) {
  if (grid.all_home(meter)) best = std::min(best, added);
  if (added == 3) return;
  for (int slot = first_slot; slot <= grid.last_slot(); ++slot) {
    if (!grid.is_free(slot)) continue;
    grid.set(slot, true);
    extend(grid, slot + 1, added + 1, best, meter);
    grid.set(slot, false);
  }
}

int by_every_set(RungGrid grid, Meter& meter) {
  int best = 4;
  extend(grid, 1, 0, best, meter);
  return best <= 3 ? best : -1;
}

// Adds a rung only while the set could still beat the best count so far.
void extend_if_better(RungGrid& grid, int first_slot, int added, int& best, Meter& meter) {
  if (grid.all_home(meter)) best = added;
  for (int slot = first_slot; slot <= grid.last_slot() && added + 1 < best; ++slot) {
    if (!grid.is_free(slot)) continue;
    grid.set(slot, true);
    extend_if_better(grid, slot + 1, added + 1, best, meter);
    grid.set(slot, false);
  }
}

int by_backtracking(RungGrid grid, Meter& meter) {
  int best = 4;
  extend_if_better(grid, 1, 0, best, meter);
  return best <= 3 ? best : -1;
}

// Tries 0 rungs, then 1, 2 and 3. The first set that works is a smallest one.
bool place(RungGrid& grid, int first_slot, int left, Meter& meter) {
  if (left == 0) return grid.all_home(meter);
  for (int slot = first_slot; slot <= grid.last_slot(); ++slot) {
    if (!grid.is_free(slot)) continue;
    grid.set(slot, true);
    if (place(grid, slot + 1, left - 1, meter)) return true;
    grid.set(slot, false);
  }
  return false;
}

int by_deepening(RungGrid grid, Meter& meter) {
  for (int count = 0; count <= 3; ++count) {
    if (place(grid, 1, count, meter)) return count;
  }
  return -1;
}

// Deepening that gives up on a set as soon as the cycles show that it cannot be finished. A rung
// splits one cycle or joins two, and in the end every line is a cycle of its own.
int lines_minus_cycles(const RungGrid& grid) {
  std::vector<bool> seen(grid.lines() + 1);
  int bound = grid.lines();
  for (int first = 1; first <= grid.lines(); ++first) {
    if (!seen[first]) --bound;
    for (int line = first; !seen[line]; line = grid.end_of(line)) seen[line] = true;
  }
  return bound;
}

bool place_within_bound(RungGrid& grid, int first_slot, int left, Meter& meter) {
  meter.tick(1, grid.last_slot());
  const int bound = lines_minus_cycles(grid);
  if (bound > left || (left - bound) % 2 != 0) return false;
  if (left == 0) return true;
  for (int slot = first_slot; slot <= grid.last_slot(); ++slot) {
    if (!grid.is_free(slot)) continue;
    grid.set(slot, true);
    if (place_within_bound(grid, slot + 1, left - 1, meter)) return true;
    grid.set(slot, false);
  }
  return false;
}

int by_cycle_bound(RungGrid grid, Meter& meter) {
  for (int count = 0; count <= 3; ++count) {
    if (place_within_bound(grid, 1, count, meter)) return count;
  }
  return -1;
}

template <auto kAnswer>
std::string on_a_grid(const Input& input, Meter& meter) {
  return std::to_string(kAnswer(RungGrid(as_ladder(input)), meter)) + '\n';
}

std::string engine(const Input& input, Meter& meter) {
  Options options;
  options.execution = meter.execution();
  const Result result = solve(as_ladder(input), options);
  meter.record(result.nodes + 1);  // the ladder as given is a set too
  return std::to_string(answer_of(result)) + '\n';
}

}  // namespace

Comparison comparison() {
  return {
      .approaches =
          {
              {.name = "every-set",
               .buys = {"The starting point: test every set of up to three rungs.",
                        "가장 단순한 방법입니다. 가로선을 3개까지 놓는 모든 조합을 확인합니다."},
               .run = on_a_grid<by_every_set>},
              {.name = "backtracking",
               .buys = {"Stopping at the best count so far skips the larger sets, once a solution "
                        "is found.",
                        "지금까지의 최소 개수에서 멈추면, 해를 하나 찾은 뒤로는 더 큰 조합을 "
                        "건너뜁니다."},
               .run = on_a_grid<by_backtracking>},
              {.name = "deepening",
               .buys =
                   {"Trying the counts in order never tests a set that is larger than the answer.",
                    "개수를 작은 것부터 시도하면 답보다 큰 조합은 아예 확인하지 않습니다."},
               .run = on_a_grid<by_deepening>},
              {.name = "cycle-bound",
               .buys = {"The cycle bound drops a set as soon as too few rungs are left, and helps "
                        "even when the "
                        "answer is -1.",
                        "사이클 하한은 남은 가로선이 모자라는 순간 그 조합을 버리므로 답이 -1일 "
                        "때도 효과가 "
                        "있습니다."},
               .run = on_a_grid<by_cycle_bound>},
              {.name = "engine",
               .buys = {"Swapping strands tries only the highest slot for each pair, and never "
                        "walks the ladder "
                        "again.",
                        "두 경로마다 가장 위쪽 빈자리만 시도하고, 사다리를 다시 타지 않고 결과만 "
                        "맞바꿉니다."},
               .run = engine},
          },
      .work_means = {"sets of rungs tested", "확인한 가로선 조합의 개수"},
      .kind = "two-missing",
      .telling_size = 30,
      .plot_sizes = {4, 6, 10, 15, 20, 30, 60, 100},
      .plot_size_means = {"the number of rows, on ten lines", "행의 개수(세로선은 10개)"}};
}

}  // namespace tamsaek::ladder
