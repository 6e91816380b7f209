// Deepening that gives up on a set as soon as the cycles show that it cannot be finished. A rung
// splits one cycle or joins two, and in the end every line is a cycle of its own.

#include <vector>

#include "ladder/kit/approaches/approaches.hpp"

namespace tamsaek::ladder {
namespace {

int lines_minus_cycles(const RungGrid& grid) {
  std::vector<bool> seen(grid.lines() + 1);
  int bound = grid.lines();
  for (int first = 1; first <= grid.lines(); ++first) {
    if (!seen[first]) --bound;
    for (int line = first; !seen[line]; line = grid.end_of(line)) seen[line] = true;
  }
  return bound;
}

bool place(RungGrid& grid, int first_slot, int left, Meter& meter) {
  meter.tick(1, grid.last_slot());
  const int bound = lines_minus_cycles(grid);
  if (bound > left || (left - bound) % 2 != 0) return false;
  if (left == 0) return true;
  for (int slot = first_slot; slot <= grid.last_slot(); ++slot) {
    if (!grid.is_free(slot)) continue;
    grid.set(slot, true);
    if (place(grid, slot + 1, left - 1, meter)) return true;
    grid.set(slot, false);
  }
  return false;
}

}  // namespace

int by_cycle_bound(RungGrid grid, Meter& meter) {
  for (int count = 0; count <= 3; ++count) {
    if (place(grid, 1, count, meter)) return count;
  }
  return -1;
}

}  // namespace tamsaek::ladder
