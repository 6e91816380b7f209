#pragma once
// Ladders of known shapes, from which the generators make their inputs.

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "tamsaek/ladder.hpp"

namespace tamsaek::ladder {

/// Adds random rungs to the given ones: each free slot is taken with this chance.
Ladder scattered(Ladder ladder, int percent, Random& random);

/// A ladder that sends every token home and has all the given rungs, if the engine finds one soon.
std::optional<Ladder> completed(Ladder ladder);

/// A ladder that sends every token home, made of braids: three rungs in each of two neighbouring
/// gaps, alternating.
Ladder braided(int lines, int rows, Random& random);

Ladder without(Ladder ladder, const std::vector<Rung>& rungs);
Ladder without_some(Ladder ladder, int count, Random& random);

}  // namespace tamsaek::ladder
