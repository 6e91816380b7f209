#pragma once
// Three ways to count the rounds. Each ticks once for a cell whose walls it examines.

#include <cstdint>

#include "eggmold/kit/mold.hpp"
#include "problem/meter.hpp"

namespace tamsaek::eggmold {

std::uint64_t by_flood_fill(Mold mold, Meter& meter);
std::uint64_t by_union_find(Mold mold, Meter& meter);
std::uint64_t by_changed_cells(Mold mold, Meter& meter);

}  // namespace tamsaek::eggmold
