#pragma once

#include "base/text.hpp"

namespace tamsaek::dslr::say {

inline constexpr Phrase kPairCount{"the number of pairs T", "쌍의 개수 T"};
inline constexpr Phrase kValue{"a register value", "레지스터 값"};
inline constexpr Phrase kDifferentTarget{"a B that differs from A", "A와 다른 B"};

inline constexpr Phrase kOutOfMemory{
    "gave up: a search needs more than {0} MB. Raise the budget with --max-memory.",
    "중단했습니다. 탐색에 {0} MB보다 많은 메모리가 필요합니다. --max-memory로 한도를 올리세요."};

inline constexpr Phrase kInPair{"pair {0} ({1} → {2}): {3}", "{0}번째 쌍({1} → {2}): {3}"};
inline constexpr Phrase kNoCommands{"no commands were printed", "명령어를 출력하지 않았습니다"};
inline constexpr Phrase kNotCommands{"'{0}' has something other than D, S, L and R",
                                     "'{0}'에 D, S, L, R이 아닌 글자가 있습니다"};
inline constexpr Phrase kEndsElsewhere{"{0} ends at {1}, not {2}",
                                       "{0}의 결과는 {2}이(가) 아니라 {1}입니다"};
inline constexpr Phrase kNotShortest{"{0} has {1} command{1s}, but {2} does it in {3}",
                                     "{0}은(는) 명령어가 {1}개인데, {2}은(는) {3}개로 충분합니다"};
inline constexpr Phrase kExtraLines{"the output goes on after the last answer: '{0}'",
                                    "마지막 답 뒤에 출력이 더 있습니다: '{0}'"};

}  // namespace tamsaek::dslr::say
