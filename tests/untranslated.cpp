// Compiled by a test with and without its translation: the build itself refuses a missing one.

#include "base/text.hpp"

#ifndef KOREAN
#define KOREAN "안녕하세요"
#endif

extern constexpr tamsaek::Phrase kGreeting{"hello", KOREAN};
