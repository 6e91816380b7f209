#pragma once

#include "base/text.hpp"

namespace tamsaek::scene::say {

inline constexpr Phrase kWindow{"rows {0}-{1}, columns {2}-{3}", "{0}~{1}행, {2}~{3}열"};
inline constexpr Phrase kDiffers{"differs from the other run", "다른 풀이와 다른 곳"};

}  // namespace tamsaek::scene::say
