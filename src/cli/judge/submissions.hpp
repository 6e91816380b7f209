#pragma once

#include <vector>

#include "cli/command.hpp"
#include "judge/report.hpp"

namespace tamsaek::cli {

/// The sources that the operands name or hold, each with every language chosen for it.
std::vector<judge::Submission> find_submissions(const Call& call);

}  // namespace tamsaek::cli
