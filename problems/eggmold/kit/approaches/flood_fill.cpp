// In every round, a flood fill from every cell that no group has taken yet.

#include <vector>

#include "eggmold/kit/approaches/approaches.hpp"

namespace tamsaek::eggmold {

std::uint64_t by_flood_fill(Mold mold, Meter& meter) {
  std::vector<int> group;
  for (std::uint64_t rounds = 0;; ++rounds) {
    std::vector<bool> visited(mold.amounts.size());
    bool moved = false;
    for (int start = 0; start < mold.size * mold.size; ++start) {
      if (visited[start]) continue;
      visited[start] = true;
      group = {start};
      std::uint64_t sum = 0;
      for (std::size_t i = 0; i < group.size(); ++i) {
        meter.tick();
        sum += mold.amounts[group[i]];
        for (int side = 0; side < 4; ++side) {
          const int next = neighbour_of(mold, group[i], side);
          if (next < 0 || visited[next] || !wall_opens(mold, group[i], next)) continue;
          visited[next] = true;
          group.push_back(next);
        }
      }
      if (group.size() == 1) continue;
      for (const int cell : group) mold.amounts[cell] = static_cast<Amount>(sum / group.size());
      moved = true;
    }
    if (!moved) return rounds;
  }
}

}  // namespace tamsaek::eggmold
