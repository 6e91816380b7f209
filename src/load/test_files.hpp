#pragma once

#include "load/load.hpp"

namespace tamsaek::load {

/// Pairs the inputs and answers in and below a folder, by their names, into stored tests in natural
/// order. A file with no partner is a stray, unless it is an input and the problem can solve it.
void add_test_files(Problem& problem, const Path& folder);

/// Every file in and below a folder, from that folder. It follows links, but not in a circle.
std::vector<Path> files_under(const Path& folder);

}  // namespace tamsaek::load
