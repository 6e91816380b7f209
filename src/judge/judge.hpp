#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "judge/explorer.hpp"
#include "judge/report.hpp"

namespace tamsaek::judge {

struct Options {
  /// Final limits, in place of the problem's with the language's allowance.
  std::optional<double> seconds;
  std::optional<std::uint64_t> megabytes;
  std::uint64_t seed = kUsualSearchSeed;
  unsigned jobs = 1;
  bool isolate = false;
  /// A contest input to run in place of the tests.
  std::optional<Case> input;
  std::optional<Search> search;
  /// Goes on after a failure.
  bool all_tests = false;
  /// Whether to look into a failure: to shrink it, and to name its cause.
  bool inquires = true;
  /// Called from any thread.
  std::function<void(const Text& activity, Progress progress)> on_progress;
};

/// Judges each submission on the same tests, and hands over the reports one at a time, in order.
/// One submission's trouble is in its report and does not stop the rest.
void judge_all(const Problem& problem, const std::vector<Submission>& submissions,
               const Options& options, const std::function<void(const Report&)>& on_report);

}  // namespace tamsaek::judge
