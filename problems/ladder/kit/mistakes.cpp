#include "ladder/kit/mistakes.hpp"

#include <array>

#include "problem/problem.hpp"

namespace tamsaek::ladder {
namespace {

std::string run(std::string_view input, std::string_view mistake, int variant, Meter& meter) {
  const auto added = Board(parse(input), rules_of(mistake, variant)).find_fewest(meter);
  return (added ? std::to_string(added->size()) : "-1") + '\n';
}

constexpr std::array kMistakes{
    Mistake{
        "touching-rungs",
        {"Rungs that touch", "가로선 연속 배치"},
        {"A rung is added beside another in the same row. Before adding one at gap b, check gaps "
         "b - 1 and b + 1 as well.",
         "같은 행에서 다른 가로선에 닿게 놓습니다. b번 칸에 놓기 전에 b - 1번과 b + 1번 칸도 "
         "확인하세요."},
        6},
    Mistake{"fourth-rung",
            {"A fourth rung", "가로선 4개 허용"},
            {"A fourth rung is allowed. If three are not enough, the answer is -1.",
             "네 번째 가로선까지 놓습니다. 세 개로 안 되면 답은 -1입니다."},
            1},
    Mistake{"never-zero",
            {"Never zero", "답이 0인 경우 누락"},
            {"0 is never the answer. Check the ladder as it is given, before adding anything.",
             "답이 0인 경우를 놓칩니다. 가로선을 더하기 전에 주어진 사다리부터 확인하세요."},
            3},
    Mistake{
        "past-the-edge",
        {"A rung past the edge", "사다리 밖에 가로선 놓기"},
        {"A rung is added outside the ladder, to a line that does not exist. N lines have only "
         "N - 1 gaps.",
         "사다리 바깥, 없는 세로선으로 가로선을 놓습니다. 세로선이 N개이면 칸은 N - 1개뿐입니다."},
        3},
    Mistake{
        "even-gap-prune",
        {"Pruning by even gaps", "잘못된 짝수 가지치기"},
        {"The search assumes that every gap needs an even number of rungs. That is false: three "
         "rungs in each of two neighbouring gaps, alternating, send every token home.",
         "칸마다 가로선이 짝수 개여야 한다고 가정합니다. 이는 틀렸습니다. 이웃한 두 칸에 번갈아 세 "
         "개씩 놓아도 모든 말이 제자리로 옵니다."},
        3},
    Mistake{
        "skipped-slots",
        {"Skipped slots", "조합에서 자리 건너뛰기"},
        {"When the outer loop moves on, the inner loop still starts from the last rung's place, "
         "so slots are skipped. Only the first row may start there.",
         "바깥 반복문이 넘어가도 안쪽 반복문이 직전 가로선의 위치에서 시작해서 자리를 건너뜁니다. "
         "그 위치에서 시작하는 것은 첫 행뿐이어야 합니다."},
        5},
    Mistake{"swapped-n-h",
            {"N and H swapped", "N과 H 혼동"},
            {"N and H are swapped. The first line is N (lines), M (rungs), H (rows).",
             "N과 H가 뒤바뀌었습니다. 첫 줄은 N(세로선), M(가로선), H(행) 순서입니다."},
            2},
};

}  // namespace

Rules rules_of(std::string_view mistake, int variant) {
  using enum Rules::Parity;
  if (mistake == "touching-rungs") {
    return {.checks_left = variant / 2 == 1,
            .checks_right = variant / 2 == 2,
            .swaps_from_right = variant % 2 == 1};
  }
  if (mistake == "fourth-rung") return {.most = kContestRungs + 1};
  if (mistake == "never-zero") {
    return {.fewest = 1, .zero_if_no_rungs = variant == 1, .zero_is_failure = variant == 2};
  }
  if (mistake == "past-the-edge") {
    return {.past_left_edge = variant != 0, .past_right_edge = variant != 1};
  }
  if (mistake == "even-gap-prune") {
    return {.parity = std::array{checked_first, required, guides}.at(variant)};
  }
  if (mistake == "skipped-slots") {
    return {.inner_loop_keeps = variant % 3, .gap_by_gap = variant >= 3};
  }
  return {.swapped = variant == 0 ? Rules::Swapped::everything : Rules::Swapped::placing};
}

extern constexpr Diagnosing kDiagnosing{.mistakes = kMistakes, .run = run, .crashes = {}};

}  // namespace tamsaek::ladder
