#include "eggmold/kit/mistakes.hpp"

#include <algorithm>
#include <array>

#include "eggmold/kit/format.hpp"
#include "problem/problem.hpp"

namespace tamsaek::eggmold {
namespace {

constexpr int kOrdersOfSides = 24;

std::string run(std::string_view input, std::string_view mistake, int variant, Meter& meter) {
  const Rules rules = rules_of(mistake, variant);
  Mold mold = parse(input);
  std::size_t count = 0;
  for (;;) {
    meter.tick(mold.amounts.size());
    const std::size_t groups = play_round(mold, rules).size();
    if (groups == 0) return std::to_string(count) + '\n';
    count += rules.counts_groups ? groups : 1;
  }
}

constexpr std::array kMistakes{
    Mistake{
        "counts-groups",
        {"Counts groups, not rounds", "라운드 대신 그룹 개수 세기"},
        {"Groups are counted, not rounds. However many groups merge in a round, it counts once.",
         "라운드가 아니라 그룹을 셉니다. 한 라운드에 그룹이 몇 개 합쳐지든 한 번으로 세야 합니다."},
        1},
    Mistake{"visited-behind-shut-wall",
            {"Visited behind a shut wall", "닫힌 벽 너머 방문 처리"},
            {"A neighbour is marked visited even though the wall to it is shut, so it cannot join "
             "through another wall. Mark it only when it joins.",
             "벽이 닫혀 있는데도 옆 칸을 방문 처리해서, 그 칸이 다른 벽으로도 그룹에 들어오지 "
             "못합니다. 벽이 열려 있을 때만 방문 처리하세요."},
            2 * kOrdersOfSides},
    Mistake{
        "second-merge",
        {"A second merge in one round", "한 라운드에 두 번 합치기"},
        {"A cell that has already merged joins a second group in the same round. Keep one "
         "visited array for the whole round, and check it for starts and for neighbours.",
         "이미 합쳐진 칸이 같은 라운드에 또 다른 그룹에 들어갑니다. 방문 배열은 라운드 내내 하나를 "
         "쓰고, 시작 칸과 이웃 칸 모두에서 확인하세요."},
        3},
    Mistake{
        "start-not-marked",
        {"The start is not marked", "시작 칸 방문 처리 누락"},
        {"The cell where a search starts is not marked visited, so a neighbour adds it again and "
         "it counts twice in the mean.",
         "시작 칸을 방문 처리하지 않아서, 옆 칸이 시작 칸을 다시 큐에 넣고 평균에 두 번 "
         "더해집니다."},
        1},
    Mistake{"strict-bounds",
            {"Strict bounds", "등호 누락"},
            {"A difference of exactly L or R does not open the wall. Both ends count: L <= "
             "difference <= R.",
             "차이가 정확히 L이나 R일 때 벽을 열지 않습니다. 양 끝도 포함합니다: L <= 차이 <= R."},
            3},
    Mistake{
        "rounded-mean",
        {"A rounded mean", "평균 반올림"},
        {"The mean is rounded to the nearest whole number. It should be rounded down: use integer "
         "division.",
         "평균을 반올림합니다. 내림해야 하므로 정수 나눗셈을 쓰세요."},
        2},
};

constexpr std::array kCrashes{
    Crash{"deep-recursion",
          {"Recursion too deep", "재귀 깊이 초과"},
          {"The recursion is deeper than Python allows. One group can have 2,500 cells: call "
           "sys.setrecursionlimit(10000), or use a queue.",
           "재귀가 파이썬의 한도보다 깊습니다. 한 그룹은 2,500칸까지 되므로 "
           "sys.setrecursionlimit(10000)을 부르거나 큐를 쓰세요."},
          "RecursionError",
          // Endless recursion is another mistake, and needs no grid of 15 x 15.
          450},
};

}  // namespace

Rules rules_of(std::string_view mistake, int variant) {
  if (mistake == "counts-groups") return {.counts_groups = true};
  if (mistake == "second-merge") {
    return {.merged_cells_start_again = variant != 1, .merged_cells_join_again = variant != 2};
  }
  if (mistake == "start-not-marked") return {.marks_start = false};
  if (mistake == "strict-bounds")
    return {.opens_at_low = variant == 1, .opens_at_high = variant == 2};
  if (mistake == "rounded-mean") {
    return {.rounding = variant == 0 ? Rules::Rounding::half_up : Rules::Rounding::half_even};
  }
  Rules rules{.marks_behind_shut_walls = true, .uses_stack = variant >= kOrdersOfSides};
  for (int i = 0; i < variant % kOrdersOfSides; ++i) std::ranges::next_permutation(rules.sides);
  return rules;
}

extern constexpr Diagnosing kDiagnosing{.mistakes = kMistakes, .run = run, .crashes = kCrashes};

}  // namespace tamsaek::eggmold
