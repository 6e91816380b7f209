#pragma once
// The headings of a statement, wherever it is shown.

#include "base/text.hpp"

namespace tamsaek::say {

inline constexpr Phrase kInput{"Input", "입력"};
inline constexpr Phrase kOutput{"Output", "출력"};
inline constexpr Phrase kLimits{"Limits", "제한"};
inline constexpr Phrase kExampleInput{"Example input", "예제 입력"};
inline constexpr Phrase kExampleOutput{"Example output", "예제 출력"};

}  // namespace tamsaek::say
