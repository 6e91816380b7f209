#pragma once

#include <array>

#include "problem/problem.hpp"

namespace tamsaek::eggmold::say {

inline constexpr std::array kPseudocode{
    Phrase{"rounds = 0", "라운드 수 = 0"},
    Phrase{"repeat:", "반복:"},
    Phrase{"  open walls with L ≤ difference ≤ R", "  L ≤ 차이 ≤ R인 벽을 연다"},
    Phrase{"  if none opened, print rounds", "  열린 벽이 없으면 라운드 수를 출력한다"},
    Phrase{"  add up each group of joined cells", "  이어진 칸들의 그룹마다 합을 구한다"},
    Phrase{"  give each cell sum ÷ count", "  각 칸에 합 ÷ 개수를 넣는다"},
    Phrase{"  rounds += 1", "  라운드 수 += 1"},
};

inline constexpr Phrase kRounds{"count so far:", "지금까지의 답:"};
inline constexpr Phrase kChanged{"changed", "바뀐 칸"};
inline constexpr Phrase kMoreGroups{"more groups", "개 그룹 더"};
inline constexpr Phrase kWindow{"rows {0}-{1}, columns {2}-{3}", "{0}~{1}행, {2}~{3}열"};
inline constexpr std::array kLabels{
    Label{"rounds", kRounds},
    Label{"changed", kChanged},
    Label{"moreGroups", kMoreGroups},
    Label{"open", {"an open wall, with its difference", "열린 벽과 그 차이"}},
    Label{"closeUp", {"the framed part, close up", "테두리 부분 확대"}},
    Label{"corner", {"Only the top left corner is drawn.", "왼쪽 위 모서리만 그렸습니다."}},
};

inline constexpr Phrase kStart{
    "A grid of {0} × {0}. A wall opens when the amounts beside it differ by {1} to {2}, both "
    "included.",
    "{0} × {0} 격자입니다. 벽 양쪽의 차이가 {1} 이상 {2} 이하이면 그 벽이 열립니다."};
inline constexpr Phrase kWalls{"Round {0}: the difference is in range at {1} wall{1s}, now open.",
                               "{0}라운드: 차이가 범위 안인 벽 {1}개가 열립니다."};
inline constexpr Phrase kOneGroup{
    "The open walls join one group: {0} ÷ {1} gives {2}.",
    "열린 벽을 따라 그룹 하나가 생깁니다. {0} ÷ {1}의 몫은 {2}입니다."};
inline constexpr Phrase kGroups{
    "The open walls join {0} groups, each with its own mean.",
    "열린 벽을 따라 그룹 {0}개가 생깁니다. 평균은 그룹마다 따로 구합니다."};
inline constexpr Phrase kPour{
    "Each group takes its mean, which changes {0} cell{0s}. The count is {1}.",
    "그룹의 모든 칸을 평균으로 채워 {0}칸이 바뀝니다. 지금까지의 답은 {1}입니다."};
inline constexpr Phrase kCutShort{
    "The rest is too long to show, so the trace is cut short here and goes to the final grid.",
    "나머지는 너무 길어 생략하고 마지막 격자로 넘어갑니다."};
inline constexpr Phrase kSettled{
    "No wall opens any more, so nothing can change again. The answer is {0}.",
    "더 이상 열리는 벽이 없으니 격자는 그대로입니다. 답은 {0}입니다."};
inline constexpr Phrase kPrints{"This run finds no more groups, and prints {0}.",
                                "이 풀이는 그룹을 더 찾지 못하고 {0}을(를) 출력합니다."};

}  // namespace tamsaek::eggmold::say
