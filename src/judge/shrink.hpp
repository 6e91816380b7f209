#pragma once

#include <functional>

#include "judge/trial.hpp"

namespace tamsaek::judge {

/// Why a failing input of this problem has to stay as it is, if it has to.
std::optional<Text> why_not_shrunk(const Problem& problem);

/// Replaces the failure with one on a smaller valid input that fails the same way, again and again.
/// Returns true if it ended because no step could take anything more, and false at its budget.
bool shrink(Trial& trial, Attempt& failure, const std::function<void(const Text&)>& on_progress);

/// The same among the later seeds of the program that made it. Returns the seed of the input kept.
std::uint64_t try_later_seeds(Trial& trial, Recipe recipe, Attempt& failure,
                              const std::function<void(const Text&)>& on_progress);

}  // namespace tamsaek::judge
