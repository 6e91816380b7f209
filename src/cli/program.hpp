#pragma once

#include <span>

#include "problem/problem.hpp"

namespace tamsaek::cli {

/// The whole program, for these problems. Returns its exit code.
int run(std::span<char*> command_line, Problems problems);

}  // namespace tamsaek::cli
