#pragma once

#include <functional>

#include "judge/trial.hpp"

namespace tamsaek::judge {

/// Replaces the failure with one on a smaller valid input that fails the same way, again and again.
/// Returns true if it ended because no step could take anything more, and false at its budget.
bool shrink(Trial& trial, Attempt& failure, const std::function<void(const Text&)>& on_progress);

}  // namespace tamsaek::judge
