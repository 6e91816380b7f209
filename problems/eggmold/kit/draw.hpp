#pragma once

#include "problem/problem.hpp"

namespace tamsaek::eggmold {

/// One step of a trace, in box characters.
Lines draw(const Trace& trace, std::size_t step, Language language);

}  // namespace tamsaek::eggmold
