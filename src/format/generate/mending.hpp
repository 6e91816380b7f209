#pragma once

#include "format/generate/plan.hpp"
#include "format/scope.hpp"

namespace tamsaek::format {

/// Changes a list that was just drawn so that it meets those of `rest`'s conditions that end with
/// it. Returns one that it could not meet, or null. `values` is its column.
const Item* mend(Scope& scope, int slot, Numbers& values, Items rest, const Brush& brush,
                 Random& random);

/// The parts of a condition that read a list, without those nested inside them.
std::vector<const Expression*> readings_in(const Expression& condition);

}  // namespace tamsaek::format
