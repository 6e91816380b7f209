#pragma once

#include <span>

#include "problem/catalog.hpp"

namespace tamsaek::cli {

/// The whole program, for these problems. Returns its exit code.
int run(std::span<char*> command_line, Catalog problems);

}  // namespace tamsaek::cli
