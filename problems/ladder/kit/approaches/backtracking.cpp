// Adds a rung only while the set could still beat the best count so far.

#include "ladder/kit/approaches/approaches.hpp"

namespace tamsaek::ladder {
namespace {

void extend(RungGrid& grid, int first_slot, int added, int& best, Meter& meter) {
  if (grid.all_home(meter)) best = added;
  for (int slot = first_slot; slot <= grid.last_slot() && added + 1 < best; ++slot) {
    if (!grid.is_free(slot)) continue;
    grid.set(slot, true);
    extend(grid, slot + 1, added + 1, best, meter);
    grid.set(slot, false);
  }
}

}  // namespace

int by_backtracking(RungGrid grid, Meter& meter) {
  int best = 4;
  extend(grid, 1, 0, best, meter);
  return best <= 3 ? best : -1;
}

}  // namespace tamsaek::ladder
