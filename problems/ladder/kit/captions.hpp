#pragma once

#include <array>

#include "problem/problem.hpp"

namespace tamsaek::ladder::say {

inline constexpr std::array kPseudocode{
    Phrase{"walk each token down the ladder", "말마다 사다리를 타고 내려간다"},
    Phrase{"bound = lines − cycles", "하한 = 세로선 수 − 사이클 수"},
    Phrase{"for each count from the bound up:", "하한부터 개수를 늘려 가며:"},
    Phrase{"  add a rung below the last one", "  직전 것 아래에 가로선을 놓는다"},
    Phrase{"  at a dead end, take it back", "  막히면 다시 뺀다"},
    Phrase{"  if every token is home, print it", "  모든 말이 제자리면 개수를 출력한다"},
    Phrase{"print -1", "-1을 출력한다"},
};

inline constexpr Phrase kCycles{"cycles", "사이클"};
inline constexpr Phrase kAdded{"added", "추가한 가로선"};
inline constexpr Phrase kRemoved{"taken back", "다시 뺀 가로선"};
inline constexpr Phrase kCorner{"Only the top left corner is drawn.",
                                "왼쪽 위 모서리만 그렸습니다."};
inline constexpr Phrase kRoute{"route", "경로"};
inline constexpr std::array kLabels{
    Label{"cycles", kCycles},
    Label{"added", kAdded},
    Label{"removed", kRemoved},
    Label{"corner", kCorner},
    Label{"bound", {"rungs still needed, at least", "더 필요한 가로선(최소)"}},
    Label{"home", {"ends where it should", "제자리에 도착"}},
    Label{"astray", {"ends elsewhere", "다른 곳에 도착"}},
};

inline constexpr Phrase kStart{
    "{0} lines, {1} row{1s} and {2} rung{2s}. First see where each token ends, since that decides "
    "what has to be undone.",
    "세로선 {0}개, 행 {1}개, 가로선 {2}개짜리 사다리입니다. 먼저 사다리를 타 보고 각 말이 어디에 "
    "도착하는지 확인합니다."};
inline constexpr Phrase kEndsHome{
    "Token {0} crosses every rung it meets and ends on line {1}, as it should.",
    "{0}번 말은 사다리를 타고 {1}번 세로선에 도착합니다. 제자리입니다."};
inline constexpr Phrase kEndsAstray{
    "Token {0} crosses every rung it meets and ends on line {1}, but it should end on line {2}.",
    "{0}번 말은 사다리를 타고 {1}번 세로선에 도착합니다. {2}번에 도착해야 하니 제자리가 아닙니다."};
inline constexpr Phrase kBound{
    "Tokens that hold each other's places form a cycle, and there are {1}. A rung splits one cycle "
    "or joins two, and every token needs its own, so it takes at least {0} − {1} = {2} rung{2s}.",
    "자리가 서로 뒤바뀐 말들을 묶으면 사이클 {1}개가 나옵니다. 모두 제자리로 가려면 사이클이 "
    "{0}개가 되어야 하는데, 가로선 하나로는 많아야 1개 늘어납니다. 그래서 가로선이 최소 {0} − {1} "
    "= {2}개 필요합니다."};
inline constexpr Phrase kFirstPass{
    "Try {0} rung{0s}, the bound itself. Then each rung has to split a cycle, so no other is "
    "tried.",
    "최소 개수인 {0}개부터 시도합니다. 놓을 때마다 사이클이 쪼개져야 하므로 그런 자리만 봅니다."};
inline constexpr Phrase kNextPass{
    "{1} cannot do it. A rung that joins cycles costs one more to undo, so the next count is {0}.",
    "{1}개로는 안 됩니다. 사이클을 한 번 합치면 다시 쪼개야 해서 2개씩 늘어나므로, 다음은 "
    "{0}개입니다."};
inline constexpr Phrase kSplits{
    "Add ({0}, {1}), the highest free slot between tokens {2} and {3}. They share a cycle, so it "
    "splits and the bound falls to {4}.",
    "{2}번과 {3}번 말 사이의 가장 높은 빈자리 ({0}, {1})에 놓습니다. 두 말이 한 사이클에 있어 "
    "사이클이 "
    "쪼개지고 하한은 {4}(으)로 줄어듭니다."};
inline constexpr Phrase kJoins{
    "Add ({0}, {1}), between tokens {2} and {3}. It joins two cycles and raises the bound to {4}, "
    "but there are rungs to spare.",
    "{2}번과 {3}번 말 사이의 ({0}, {1})에 놓습니다. 두 사이클이 합쳐져 하한이 {4}(으)로 늘지만 "
    "아직 "
    "여유가 있습니다."};
inline constexpr Phrase kDeadEnd{
    "Take ({0}, {1}) back: no free slot below it leads to a solution.",
    "({0}, {1})에 놓은 가로선을 뺍니다. 그 아래 어디에 더 놓아도 답이 나오지 않습니다."};
inline constexpr Phrase kCutShort{
    "The rest is too long to show, so the trace is cut short here and goes to the result.",
    "나머지는 너무 길어 생략하고 결과로 넘어갑니다."};
inline constexpr Phrase kSolved{
    "With {1} added, every token ends where it should, and fewer rungs cannot do it. The answer is "
    "{0}.",
    "{1}에 놓으면 모든 말이 제자리에 도착하고, 더 적은 개수로는 안 됩니다. 답은 {0}입니다."};
inline constexpr Phrase kNothingToAdd{"Every token already ends where it should. The answer is 0.",
                                      "이미 모든 말이 제자리에 도착합니다. 답은 0입니다."};
inline constexpr Phrase kBoundTooHigh{
    "At least {0} rung{0s} would be needed and only {1} may be added. The answer is -1.",
    "적어도 {0}개가 필요한데 {1}개까지만 놓을 수 있습니다. 답은 -1입니다."};
inline constexpr Phrase kNoRoom{
    "At least {0} rung{0s} would be needed and there is room for only {1}. The answer is -1.",
    "적어도 {0}개가 필요한데 놓을 자리는 {1}개뿐입니다. 답은 -1입니다."};
inline constexpr Phrase kAllFailed{
    "Every way to add up to {0} rung{0s} fails: the tokens that must swap never have a free slot "
    "between them in the right order. The answer is -1.",
    "{0}개까지 어떻게 놓아도 안 됩니다. 자리를 바꿔야 하는 말들 사이에 가로선을 놓을 빈자리가 "
    "없거나 순서가 맞지 않습니다. 답은 -1입니다."};

inline constexpr Phrase kCountFails{"This run finds no way with {0} rung{0s}, so it goes on.",
                                    "이 풀이는 {0}개로 되는 경우를 찾지 못하고 넘어갑니다."};
inline constexpr Phrase kCountWorks{"This run takes {0} rung{0s} as a solution: [{1}].",
                                    "이 풀이는 가로선 {0}개로 된다고 판단합니다: [{1}]."};
inline constexpr Phrase kPrints{"It prints {0}.", "{0}을(를) 출력합니다."};

}  // namespace tamsaek::ladder::say
