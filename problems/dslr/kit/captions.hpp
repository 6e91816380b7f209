#pragma once

#include <array>

#include "problem/problem.hpp"

namespace tamsaek::dslr::say {

inline constexpr std::array kPseudocode{
    Phrase{"mark A; the layer is [A]", "A를 방문 처리하고 큐에 넣는다"},
    Phrase{"while B is not in the layer:", "B가 나올 때까지:"},
    Phrase{"  apply D, S, L, R; keep what is new", "  D, S, L, R로 처음 보는 값을 찾는다"},
    Phrase{"or start from both A and B:", "또는 A와 B 양쪽에서 시작해:"},
    Phrase{"  grow the smaller side by a layer", "  작은 쪽을 한 단계 넓힌다"},
    Phrase{"  stop when the sides meet", "  양쪽이 만나면 멈춘다"},
    Phrase{"follow the commands from A to B", "A에서 B까지 명령어를 따라간다"},
    Phrase{"print the commands", "명령어를 출력한다"},
};

inline constexpr Phrase kFromOneEnd{"From one end", "단방향 BFS"};
inline constexpr Phrase kFromBothEnds{"From both ends", "양방향 BFS"};
inline constexpr Phrase kVisited{"visited", "방문"};
inline constexpr Phrase kRegister{"Register", "레지스터"};
inline constexpr Phrase kNewest{"newest layer", "새로 찾은 값"};
inline constexpr std::array kLabels{
    Label{"oneEnd", kFromOneEnd}, Label{"bothEnds", kFromBothEnds},
    Label{"visited", kVisited},   Label{"register", kRegister},
    Label{"newest", kNewest},     Label{"map", {"one dot per value", "값마다 점 하나"}},
};

inline constexpr Phrase kNoPairs{"There are no pairs, so nothing is printed.",
                                 "쌍이 없으므로 출력할 것도 없습니다."};
inline constexpr Phrase kPickedPair{" This is pair {0} of {1}; --pair N picks another.",
                                    " {1}개 중 {0}번째 쌍입니다. 다른 쌍은 --pair N으로 고릅니다."};
inline constexpr Phrase kStart{
    "The register holds {0} and has to reach {1}. Every command costs the same, so searching layer "
    "by layer finds the fewest.",
    "레지스터 값 {0}을(를) {1}(으)로 바꿔야 합니다. 명령어 비용이 모두 같으니 BFS로 최단 거리를 "
    "구할 수 있습니다."};
inline constexpr Phrase kLayer{
    "Layer {0} has {1} new value{1s}. {2} is not among them, so it takes more than {0} "
    "command{0s}.",
    "깊이 {0}에서 새 값 {1}개를 찾았습니다. 아직 {2}이(가) 없으니 명령어 {0}개로는 부족합니다."};
inline constexpr Phrase kFound{
    "{1} turns up in layer {0}, after {2} value{2s} in all. No earlier layer had it, so {0} is the "
    "fewest.",
    "값을 {2}개 방문한 끝에 깊이 {0}에서 {1}을(를) 찾았습니다. 더 얕은 곳에는 없었으니 {0}개가 "
    "최소입니다."};
inline constexpr Phrase kNeverFound{"The queue is empty and {0} never turned up.",
                                    "큐가 비었는데 {0}은(는) 끝내 나오지 않았습니다."};
inline constexpr Phrase kCutShort{
    "This search is cut short after {0} values, as it grows too large to show.",
    "탐색이 너무 커서 값 {0}개까지만 보여 줍니다."};
inline constexpr Phrase kGrowForward{
    "A's side is no larger, so it grows: {1} new value{1s}, {0} command{0s} from A.",
    "A 쪽이 더 작거나 같으니 A 쪽을 넓힙니다. A에서 거리가 {0}인 값 {1}개를 새로 찾았습니다."};
inline constexpr Phrase kGrowBackward{
    "B's side is smaller, so it grows, undoing commands: {1} new value{1s}, {0} command{0s} from "
    "B.",
    "B 쪽이 더 작으니 명령어를 거꾸로 적용해 B 쪽을 넓힙니다. B까지 거리가 {0}인 값 {1}개를 새로 "
    "찾았습니다."};
inline constexpr Phrase kMeet{
    " The sides meet at {0}: {1} + {2} commands, found with {3} values, since two shallow searches "
    "are smaller than one deep one.",
    " 양쪽이 {0}에서 만났습니다. 값을 {3}개만 방문하고 {1} + {2}개짜리 경로를 찾았습니다. 깊이가 "
    "절반이면 방문할 값이 훨씬 적기 때문입니다."};
inline constexpr std::array kCommandCaptions{
    Phrase{"D doubles {0} and keeps the digits that fit: {1}.",
           "D는 {0}을(를) 두 배로 만들고 넘치는 자리는 버립니다: {1}."},
    Phrase{"S takes one from {0}, wrapping round only below zero: {1}.",
           "S는 {0}에서 1을 뺍니다. 0에서 뺄 때만 가장 큰 값이 됩니다: {1}."},
    Phrase{"L moves the first digit of {0} to the end, even if it is 0: {1}.",
           "L은 {0}의 첫 자리를 맨 뒤로 보냅니다. 첫 자리가 0이어도 마찬가지입니다: {1}."},
    Phrase{"R moves the last digit of {0} to the front: {1}.",
           "R은 {0}의 끝 자리를 맨 앞으로 보냅니다: {1}."},
};
inline constexpr Phrase kAnswer{
    "The answer is {0}. Of the shortest strings it is the first in the order D, S, L, R.",
    "답은 {0}입니다. 최단 경로가 여럿이면 D, S, L, R 순서로 먼저 찾은 것을 출력합니다."};
inline constexpr Phrase kAlreadyThere{"A is B already, so the answer is an empty line.",
                                      "A가 이미 B이므로 답은 빈 줄입니다."};
inline constexpr Phrase kPrintsWrong{"This run prints a wrong line: {0}.",
                                     "이 풀이는 틀린 답을 출력합니다. {0}."};
inline constexpr Phrase kPrintsRight{"This run prints {0}, which is right too.",
                                     "이 풀이는 {0}을(를) 출력하는데, 이것도 정답입니다."};

}  // namespace tamsaek::dslr::say
