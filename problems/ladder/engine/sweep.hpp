#pragma once
// The safety net for narrow ladders: a table of the fewest rungs for every order of the tokens,
// carried up the ladder one slot at a time. Its cost depends on the ladder's size alone.

#include <cstdint>
#include <optional>
#include <vector>

#include "weave.hpp"

namespace tamsaek::ladder {

/// What a sweep is charged, one node for each order of the tokens; nothing if it would not fit.
std::optional<std::uint64_t> sweep_nodes(const Weave& weave);

/// A smallest solution of any size, or nothing if there is none.
std::optional<std::vector<Rung>> sweep(const Weave& weave);

}  // namespace tamsaek::ladder
