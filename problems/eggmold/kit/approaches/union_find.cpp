// In every round, each wall is judged once, and an open one unites the sets on its two sides.

#include <numeric>
#include <vector>

#include "eggmold/kit/approaches/approaches.hpp"

namespace tamsaek::eggmold {

std::uint64_t by_union_find(Mold mold, Meter& meter) {
  constexpr int kDown = 1;
  constexpr int kRight = 3;
  const int cells = mold.size * mold.size;
  std::vector<int> parent(cells);
  const auto root = [&](int cell) {
    while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
    return cell;
  };
  for (std::uint64_t rounds = 0;; ++rounds) {
    std::iota(parent.begin(), parent.end(), 0);
    bool moved = false;
    for (int cell = 0; cell < cells; ++cell) {
      meter.tick();
      for (const int side : {kDown, kRight}) {
        const int next = neighbour_of(mold, cell, side);
        if (next < 0 || !wall_opens(mold, cell, next)) continue;
        const int group = root(cell);
        parent[root(next)] = group;
        moved = true;
      }
    }
    if (!moved) return rounds;
    std::vector<std::uint64_t> sum(cells);
    std::vector<std::uint32_t> count(cells);
    for (int cell = 0; cell < cells; ++cell) {
      sum[root(cell)] += mold.amounts[cell];
      ++count[root(cell)];
    }
    for (int cell = 0; cell < cells; ++cell) {
      mold.amounts[cell] = static_cast<Amount>(sum[root(cell)] / count[root(cell)]);
    }
  }
}

}  // namespace tamsaek::eggmold
