#pragma once

#include <string>

#include "tamsaek/eggmold.hpp"

namespace tamsaek::eggmold {

/// A PNG of the grid, pale at its smallest amount and dark at its largest. A small grid is scaled
/// up by a whole factor, to at least 512 pixels a side.
std::string heat_map_png(const Grid& grid);

}  // namespace tamsaek::eggmold
