#include "judge/shrink.hpp"

#include <chrono>
#include <unordered_set>

#include "judge/messages.hpp"

namespace tamsaek::judge {
namespace {

constexpr std::size_t kMostRuns = 4000;
constexpr std::chrono::seconds kMostTime{20};

bool same_way(const Attempt& a, const Attempt& b) {
  return a.verdict == b.verdict && a.usage.signal == b.usage.signal && a.uncaught == b.uncaught &&
         a.answered_rightly == b.answered_rightly &&
         (a.answered_rightly || a.usage.exit_code == b.usage.exit_code);
}

}  // namespace

bool shrink(Trial& trial, Attempt& failure, const std::function<void(const Text&)>& on_progress) {
  const Problem& problem = trial.problem();
  const auto deadline = trial.now() + kMostTime;
  // A smaller input on which the program hangs must not eat the whole budget.
  const double seconds = 1 + 2 * failure.usage.cpu_ms / 1000;
  std::unordered_set<std::size_t> tried;
  // After a step that worked, the next pass resumes there: what failed just now will fail again.
  for (std::size_t resume_at = 0;;) {
    const Attempt current = failure;
    std::size_t position = 0;
    bool shrank = false;
    bool spent = false;
    problem.testing.shrink(current.input, current.actual, [&](const std::string& input) {
      spent = tried.size() >= kMostRuns || trial.now() > deadline;
      if (spent) return true;
      if (position++ < resume_at || !is_contest_input(problem, input)) return false;
      if (!tried.insert(std::hash<std::string>{}(input)).second) return false;
      on_progress(say::kShrinking(grouped(current.input.size())));
      Attempt attempt = trial.probe({input, answer_to(problem, input)}, seconds);
      shrank = same_way(attempt, current);
      if (shrank) failure = std::move(attempt);
      return shrank;
    });
    if (spent) return false;
    if (!shrank && resume_at == 0) return true;
    const bool much_smaller = 4 * failure.input.size() < 3 * current.input.size();
    resume_at = shrank && !much_smaller ? position - 1 : 0;
  }
}

}  // namespace tamsaek::judge
