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
         "출발점입니다. 자릿수는 문자열로, 방문은 해시 집합으로, 경로는 큐 항목마다 둡니다."},
        each_pair<by_string_rotation>},
    Approach{"arithmetic",
             {"Rotating by arithmetic spares making and parsing strings at every value.",
              "산술로 회전하면 값마다 문자열을 만들고 읽는 일이 없어집니다."},
             each_pair<by_arithmetic>},
    Approach{"visited-array",
             {"An array in place of the set spares a hash and an allocation at every value.",
              "집합 대신 배열을 쓰면 값마다 드는 해시 계산과 메모리 할당이 없어집니다."},
             each_pair<by_visited_array>},
    Approach{"parent-links",
             {"Parent links build one path at the end, not a copy for every value.",
              "부모 링크를 쓰면 값마다 경로를 복사하지 않고 마지막에 하나만 만듭니다."},
             each_pair<by_parent_links>},
    Approach{"move-table",
             {"A table of moves does each division once for all pairs.",
              "이동 표를 쓰면 나눗셈을 모든 쌍에 대해 한 번만 합니다."},
             each_pair<by_move_table>},
    Approach{
        "two-way",
        {"Searching from both ends halves the depth: the first change that does less work, not "
         "cheaper work.",
         "양쪽에서 탐색하면 깊이가 절반이 됩니다. 일을 싸게 하는 것이 아니라 일 자체를 줄이는 첫 "
         "변화입니다."},
        each_pair<by_two_way_search>},
    Approach{"engine",
             {"With many pairs, one search on vector registers serves 256 targets at once.",
              "쌍이 많으면 벡터 레지스터 위의 탐색 하나가 목표 256개를 한꺼번에 처리합니다."},
             engine},
};

constexpr std::array kPlotSizes{1, 10, 100, 1000, 10'000, 100'000};

}  // namespace

extern constexpr Comparing kComparing{
    .approaches = kApproaches,
    .work_means = {"values expanded", "확장한 값의 개수"},
    .kind = "random",
    .telling_size = 1000,
    .plot_sizes = kPlotSizes,
};

}  // namespace tamsaek::dslr
