#pragma once

#include <filesystem>
#include <optional>

#include "cli/command.hpp"
#include "judge/report.hpp"

namespace tamsaek::cli {

/// "WA Wrong answer"
Text verdict_name(judge::Verdict verdict);

/// The command that runs the submission again on a saved input.
std::string replay_command(const Call& call, const judge::Submission& submission,
                           const std::filesystem::path& input);

/// Prints all that was found about one submission. `saved` is its failing input, under --save.
void tell(const Call& call, const judge::Report& report,
          const std::optional<std::filesystem::path>& saved);

}  // namespace tamsaek::cli
