// A wall between two cells that did not merge was shut, and still is. So each round floods only
// from the cells that merged in the round before.

#include <numeric>
#include <utility>
#include <vector>

#include "eggmold/kit/approaches/approaches.hpp"

namespace tamsaek::eggmold {

std::uint64_t by_changed_cells(Mold mold, Meter& meter) {
  std::vector<int> merged(mold.amounts.size());
  std::iota(merged.begin(), merged.end(), 0);
  // Stamping a cell with the round spares clearing the whole array.
  std::vector<std::uint64_t> visited_in(mold.amounts.size());
  std::vector<int> group;
  for (std::uint64_t round = 1;; ++round) {
    for (const int start : std::exchange(merged, {})) {
      if (visited_in[start] == round) continue;
      visited_in[start] = round;
      group = {start};
      std::uint64_t sum = 0;
      for (std::size_t i = 0; i < group.size(); ++i) {
        meter.tick();
        sum += mold.amounts[group[i]];
        for (int side = 0; side < 4; ++side) {
          const int next = neighbour_of(mold, group[i], side);
          if (next < 0 || visited_in[next] == round || !wall_opens(mold, group[i], next)) continue;
          visited_in[next] = round;
          group.push_back(next);
        }
      }
      if (group.size() == 1) continue;
      for (const int cell : group) mold.amounts[cell] = static_cast<Amount>(sum / group.size());
      merged.insert(merged.end(), group.begin(), group.end());
    }
    if (merged.empty()) return round - 1;
  }
}

}  // namespace tamsaek::eggmold
