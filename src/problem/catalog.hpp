#pragma once

#include "problem/problem.hpp"

namespace tamsaek {

/// Every problem. The build writes its definition from problems/CMakeLists.txt.
Problems catalog();

}  // namespace tamsaek
