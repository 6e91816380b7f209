#pragma once

#include "base/text.hpp"

namespace tamsaek::ladder::say {

inline constexpr Phrase kLines{"the number of lines N", "세로선의 개수 N"};
inline constexpr Phrase kRungs{"the number of rungs M", "가로선의 개수 M"};
inline constexpr Phrase kRows{"the number of rows H", "행의 개수 H"};
inline constexpr Phrase kRow{"a rung's row", "가로선의 행"};
inline constexpr Phrase kGap{"a rung's left line", "가로선의 왼쪽 세로선"};
inline constexpr Phrase kRoomFor{
    "at most {0} rung{0s}, as no more fit on {1} lines and {2} row{2s}",
    "{0} 이하의 M(세로선 {1}개와 행 {2}개에는 더 놓을 수 없습니다)"};
inline constexpr Phrase kRungAgain{"the rung '{0} {1}' a second time", "중복된 가로선 '{0} {1}'"};
inline constexpr Phrase kRungTouches{"the rung '{0} {1}', which touches '{0} {2}'",
                                     "'{0} {2}'에 닿는 가로선 '{0} {1}'"};
inline constexpr Phrase kRungApart{"a rung that shares no line with another in its row",
                                   "같은 행의 다른 가로선과 닿지 않는 가로선"};

inline constexpr Phrase kCountOrAny{"a whole number, or 'any'", "0 이상의 정수 또는 'any'"};
inline constexpr Phrase kOrderOfLines{"each of the lines 1 to {0} exactly once",
                                      "1부터 {0}까지의 세로선 번호 각각 한 번씩"};
inline constexpr Phrase kGaveUp{
    "gave up after {0} node{0s}. Proved so far: a solution, if there is one, has at least {1} and "
    "at most {2} rungs. Raise the budget with --max-nodes.",
    "노드 {0}개를 탐색하고 중단했습니다. 답이 있다면 가로선은 {1}개 이상 {2}개 이하입니다. "
    "--max-nodes로 한도를 늘릴 수 있습니다."};

inline constexpr Phrase kAlreadyHome{"Every token already ends on its own line.",
                                     "이미 모든 말이 제자리에 도착합니다."};
inline constexpr Phrase kSolvedBy{"Adding {0} (row, gap) solves it, and fewer rungs do not.",
                                  "(행, 칸) {0}에 놓으면 되고, 더 적은 개수로는 안 됩니다."};
inline constexpr Phrase kTakesMore{"It takes {0} rungs, which is more than three.",
                                   "가로선이 {0}개 필요해서 3개를 넘습니다."};
inline constexpr Phrase kNeverSolved{
    "No set of legal rungs sends every token home.",
    "규칙에 맞게 어떻게 놓아도 모든 말을 제자리로 보낼 수 없습니다."};

}  // namespace tamsaek::ladder::say
