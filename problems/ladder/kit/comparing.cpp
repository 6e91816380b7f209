#include <array>

#include "ladder/kit/approaches/approaches.hpp"
#include "ladder/kit/format.hpp"
#include "ladder/kit/options.hpp"
#include "problem/problem.hpp"

namespace tamsaek::ladder {
namespace {

template <auto kAnswer>
std::string on_a_grid(std::string_view input, Meter& meter) {
  return std::to_string(kAnswer(RungGrid(parse(input)), meter)) + '\n';
}

std::string engine(std::string_view input, Meter& meter) {
  Options options;
  options.execution = meter.execution();
  const Result result = solve(parse(input), options);
  meter.record(result.nodes + 1);  // the ladder as given is a set too
  return std::to_string(answer_of(result)) + '\n';
}

constexpr std::array kApproaches{
    Approach{"every-set",
             {"The starting point: test every set of up to three rungs.",
              "가장 단순한 방법입니다. 가로선을 3개까지 놓는 모든 조합을 확인합니다."},
             on_a_grid<by_every_set>},
    Approach{"backtracking",
             {"Stopping at the best count so far skips the larger sets, once a solution is found.",
              "지금까지의 최소 개수에서 멈추면, 해를 하나 찾은 뒤로는 더 큰 조합을 건너뜁니다."},
             on_a_grid<by_backtracking>},
    Approach{"deepening",
             {"Trying the counts in order never tests a set that is larger than the answer.",
              "개수를 작은 것부터 시도하면 답보다 큰 조합은 아예 확인하지 않습니다."},
             on_a_grid<by_deepening>},
    Approach{
        "cycle-bound",
        {"The cycle bound drops a set as soon as too few rungs are left, and helps even when the "
         "answer is -1.",
         "사이클 하한은 남은 가로선이 모자라는 순간 그 조합을 버리므로 답이 -1일 때도 효과가 "
         "있습니다."},
        on_a_grid<by_cycle_bound>},
    Approach{
        "engine",
        {"Swapping strands tries only the highest slot for each pair, and never walks the ladder "
         "again.",
         "두 경로마다 가장 위쪽 빈자리만 시도하고, 사다리를 다시 타지 않고 결과만 맞바꿉니다."},
        engine},
};

constexpr std::array kPlotSizes{4, 6, 10, 15, 20, 30, 60, 100};

}  // namespace

extern constexpr Comparing kComparing{
    .approaches = kApproaches,
    .work_means = {"sets of rungs tested", "확인한 가로선 조합의 개수"},
    .kind = "two-missing",
    .telling_size = 30,
    .plot_sizes = kPlotSizes,
};

}  // namespace tamsaek::ladder
