#pragma once

#include <functional>

#include "judge/trial.hpp"

namespace tamsaek::judge {

/// Looks into the report's failure: its cause, whether it repeats, the smallest input that shows
/// it, and the mistake. The verdict stands whatever goes wrong here.
void look_into(Trial& trial, Suite& probes, Report& report,
               const std::function<void(const Text&)>& on_progress);

}  // namespace tamsaek::judge
