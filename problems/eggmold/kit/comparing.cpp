#include <array>

#include "eggmold/kit/approaches/approaches.hpp"
#include "eggmold/kit/format.hpp"
#include "problem/problem.hpp"

namespace tamsaek::eggmold {
namespace {

template <auto kRounds>
std::string on_a_mold(std::string_view input, Meter& meter) {
  return std::to_string(kRounds(parse(input), meter)) + '\n';
}

std::string engine(std::string_view text, Meter& meter) {
  Reader reader(text);
  Input input = read(reader, Limits::wide);
  Options options;
  options.execution = meter.execution();
  const Result result = solve(std::move(input.grid), input.range, options);
  meter.record(result.work);
  return std::to_string(result.rounds) + '\n';
}

constexpr std::array kApproaches{
    Approach{"flood-fill",
             {"The starting point: flood-fill the whole grid in every round.",
              "가장 단순한 방법입니다. 라운드마다 격자 전체를 BFS로 돕니다."},
             on_a_mold<by_flood_fill>},
    Approach{
        "union-find",
        {"Union-find judges each wall once and needs no queue, but it still visits every cell.",
         "유니온 파인드는 벽을 한 번씩만 보고 큐도 필요 없지만, 여전히 모든 칸을 봅니다."},
        on_a_mold<by_union_find>},
    Approach{"changed-cells",
             {"Starting only from the cells that changed makes a quiet round almost free.",
              "직전 라운드에 바뀐 칸에서만 탐색하므로, 변화가 적은 라운드는 금방 끝납니다."},
             on_a_mold<by_changed_cells>},
    Approach{"engine",
             {"Busy rounds compare 64 walls at a time on vector registers, and quiet ones use the "
              "changed cells.",
              "변화가 많은 라운드는 벡터 연산으로 벽을 64개씩 비교하고, 적은 라운드는 바뀐 칸만 "
              "봅니다."},
             engine},
};

constexpr std::array kPlotSizes{4, 6, 10, 15, 20, 30, 44};

}  // namespace

extern constexpr Comparing kComparing{
    .approaches = kApproaches,
    .work_means = {"cells examined", "살펴본 칸의 개수"},
    .kind = "snake",
    .telling_size = 50,
    .plot_sizes = kPlotSizes,
};

}  // namespace tamsaek::eggmold
