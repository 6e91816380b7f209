#include "judge/shrink.hpp"

#include <chrono>

#include "format/shrink/minimise.hpp"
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
  std::size_t runs = 0;
  const auto fails = [&](const Input& smaller) {
    ++runs;
    on_progress(say::kShrinking(grouped(failure.input.size())));
    const Case input = case_of(problem, smaller);
    Attempt attempt = trial.probe({input, answer_to(problem, input)}, seconds);
    if (!same_way(attempt, failure)) return false;
    failure = std::move(attempt);
    return true;
  };
  const format::Shrinker shrinker = [&](const Input& input, const format::Offer& offer) {
    return offer_smaller(problem, input, std::string(failure.actual), offer);
  };
  Input input = case_of(problem, failure.input).values;
  return format::minimise(input, shrinker, fails,
                          [&] { return runs < kMostRuns && trial.now() < deadline; });
}

}  // namespace tamsaek::judge
