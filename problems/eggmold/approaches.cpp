// Three ways to count the rounds, for `compare`. Each ticks once for a cell whose walls it
// examines.

#include <numeric>
#include <utility>

#include "eggmold/mold.hpp"

namespace tamsaek::eggmold {
namespace {

// In every round, a flood fill from every cell that no group has taken yet.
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

// In every round, each wall is judged once, and an open one unites the sets on its two sides.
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

// A wall between two cells that did not merge was shut, and still is. So each round floods only
// from the cells that merged in the round before.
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

template <auto kRounds>
std::string on_a_mold(const Input& input, Meter& meter) {
  return std::to_string(kRounds(as_mold(input), meter)) + '\n';
}

std::string engine(const Input& input, Meter& meter) {
  const Mold mold = as_mold(input);
  Options options;
  options.execution = meter.execution();
  const Result result = solve(as_grid(mold), mold.range, options);
  meter.record(result.work);
  return std::to_string(result.rounds) + '\n';
}

}  // namespace

Comparison comparison() {
  return {
      .approaches =
          {
              {.name = "flood-fill",
               .buys = {"The starting point: flood-fill the whole grid in every round.",
                        "가장 단순한 방법입니다. 라운드마다 격자 전체를 BFS로 돕니다."},
               .run = on_a_mold<by_flood_fill>},
              {.name = "union-find",
               .buys = {"Union-find judges each wall once and needs no queue, but it still visits "
                        "every cell.",
                        "유니온 파인드는 벽을 한 번씩만 보고 큐도 필요 없지만, 여전히 모든 칸을 "
                        "봅니다."},
               .run = on_a_mold<by_union_find>},
              {.name = "changed-cells",
               .buys =
                   {"Starting only from the cells that changed makes a quiet round almost free.",
                    "직전 라운드에 바뀐 칸에서만 탐색하므로, 변화가 적은 라운드는 금방 끝납니다."},
               .run = on_a_mold<by_changed_cells>},
              {.name = "engine",
               .buys = {"Busy rounds compare 64 walls at a time on vector registers, and quiet "
                        "ones use the "
                        "changed cells.",
                        "변화가 많은 라운드는 벡터 연산으로 벽을 64개씩 비교하고, 적은 라운드는 "
                        "바뀐 칸만 "
                        "봅니다."},
               .run = engine},
          },
      .work_means = {"cells examined", "살펴본 칸의 개수"},
      .kind = "snake",
      .telling_size = 50,
      .plot_sizes = {4, 6, 10, 15, 20, 30, 44},
      .plot_size_means = {"the grid's side", "격자의 한 변"}};
}

}  // namespace tamsaek::eggmold
