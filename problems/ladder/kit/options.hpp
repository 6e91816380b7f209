#pragma once

#include <string>
#include <vector>

#include "base/flags.hpp"
#include "tamsaek/ladder.hpp"

namespace tamsaek::ladder {

Options options_from(const Flags& flags, const Execution& execution, int lines);

/// The contest's number: the count of rungs, or -1. Not for a result that gave up.
int answer_of(const Result& result);

Text why_it_gave_up(const Result& result);

/// "(1, 2), (4, 1)"
std::string list_of(const std::vector<Rung>& rungs);

}  // namespace tamsaek::ladder
