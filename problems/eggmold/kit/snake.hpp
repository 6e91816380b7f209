#pragma once

#include "base/random.hpp"
#include "eggmold/kit/mold.hpp"

namespace tamsaek::eggmold {

/// A grid in which exactly one wall opens in each of `rounds` rounds, along a path that winds
/// through the rows. `rounds` is less than size * size.
Mold snake(int size, int rounds, Random& random);

}  // namespace tamsaek::eggmold
