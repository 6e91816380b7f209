#include <array>

#include "dslr/kit/approaches/approaches.hpp"
#include "dslr/kit/format.hpp"
#include "problem/problem.hpp"

namespace tamsaek::dslr {
namespace {

template <auto kRoute>
std::string each_pair(std::string_view input, Meter& meter) {
  std::string output;
  for (const Query query : parse(input)) {
    output += kRoute(static_cast<int>(query.from), static_cast<int>(query.to), meter) + '\n';
  }
  return output;
}

std::string engine(std::string_view input, Meter& meter) {
  Options options;
  options.execution = meter.execution();
  const Result result = solve(parse(input), options);
  meter.record(result.work);
  return result.commands.text();
}

constexpr std::array kApproaches{
    Approach{
        "string-rotation",
        {"The starting point: digits as a string, a hash set, and a path in every queue entry.",
         "가장 단순한 방법입니다. 숫자는 문자열로 회전하고, 방문 체크는 해시 셋으로 하고, 큐에 "
         "경로까지 넣습니다."},
        each_pair<by_string_rotation>},
    Approach{"arithmetic",
             {"Rotating by arithmetic spares making and parsing strings at every value.",
              "나눗셈과 나머지로 회전하면 문자열 변환이 필요 없습니다."},
             each_pair<by_arithmetic>},
    Approach{"visited-array",
             {"An array in place of the set spares a hash and an allocation at every value.",
              "해시 셋 대신 방문 배열을 쓰면 해시 계산과 메모리 할당이 없어집니다."},
             each_pair<by_visited_array>},
    Approach{
        "parent-links",
        {"Parent links build one path at the end, not a copy for every value.",
         "직전 값만 저장해 두면 경로를 매번 복사하지 않고 마지막에 한 번만 역추적하면 됩니다."},
        each_pair<by_parent_links>},
    Approach{"move-table",
             {"A table of moves does each division once for all pairs.",
              "다음 값을 표로 미리 구해 두면 나눗셈을 쌍마다 반복하지 않습니다."},
             each_pair<by_move_table>},
    Approach{
        "two-way",
        {"Searching from both ends halves the depth: the first change that does less work, not "
         "cheaper work.",
         "양방향 BFS는 깊이가 절반입니다. 앞의 방법들과 달리 방문하는 값의 수 자체가 줄어듭니다."},
        each_pair<by_two_way_search>},
    Approach{"engine",
             {"With many pairs, one search on vector registers serves 256 targets at once.",
              "쌍이 많으면 벡터 연산으로 목표 256개를 BFS 한 번에 처리합니다."},
             engine},
};

constexpr std::array kPlotSizes{1, 10, 100, 1000, 10'000, 100'000};

}  // namespace

extern constexpr Comparing kComparing{
    .approaches = kApproaches,
    .work_means = {"values expanded", "큐에서 꺼낸 값의 개수"},
    .kind = "random",
    .telling_size = 1000,
    .plot_sizes = kPlotSizes,
};

}  // namespace tamsaek::dslr
