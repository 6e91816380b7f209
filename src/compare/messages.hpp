#pragma once

#include "base/text.hpp"

namespace tamsaek::compare::say {

inline constexpr Phrase kTitle{"{0}: approaches compared", "{0}: 접근법 비교"};
inline constexpr Phrase kApproach{"approach", "접근법"};
inline constexpr Phrase kTime{"CPU time", "CPU 시간"};
inline constexpr Phrase kWork{"work", "작업량"};
inline constexpr Phrase kUnfinished{"unfinished", "미완료"};
inline constexpr Phrase kDisagrees{"DISAGREES", "답이 다름"};
inline constexpr Phrase kWorkMeans{"Work is {0}. Every approach runs on one thread.",
                                   "작업량은 {0}입니다. 모든 접근법은 스레드 하나로 실행합니다."};
inline constexpr Phrase kAllAgree{"All that finished give the right answer.",
                                  "끝까지 실행된 것은 모두 정답을 냈습니다."};
inline constexpr Phrase kSomeDisagree{"Not all give the right answer; that is a bug in tamsaek.",
                                      "정답이 아닌 것이 있습니다. tamsaek의 버그입니다."};
inline constexpr Phrase kPlotTitle{"Work against input size", "입력 크기에 따른 작업량"};
inline constexpr Phrase kPlotNote{
    "The inputs come from 'gen --kind {0}', and size is {1}. Both scales are logarithmic. A line "
    "ends where its approach took too long, and approaches with the same work share a line.",
    "입력은 'gen --kind {0}'의 것이고 크기는 {1}입니다. 두 축 모두 로그 눈금입니다. 너무 오래 걸린 "
    "지점에서 선이 끝나며, 작업량이 같은 접근법은 선 하나로 그립니다."};

}  // namespace tamsaek::compare::say
