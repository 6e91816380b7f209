#pragma once

#include "compare/compare.hpp"

namespace tamsaek::compare {

/// Work against input size, as HTML, with its axes' titles and its legend.
std::string plot(const Comparison& comparison, const Growth& growth);

}  // namespace tamsaek::compare
