// Tries 0 rungs, then 1, 2 and 3. The first set that works is a smallest one.

#include "ladder/kit/approaches/approaches.hpp"

namespace tamsaek::ladder {
namespace {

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

}  // namespace

int by_deepening(RungGrid grid, Meter& meter) {
  for (int count = 0; count <= 3; ++count) {
    if (place(grid, 1, count, meter)) return count;
  }
  return -1;
}

}  // namespace tamsaek::ladder
