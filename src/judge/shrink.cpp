#include "judge/shrink.hpp"

#include <chrono>
#include <unordered_map>

#include "format/shrink/minimise.hpp"
#include "format/shrink/untyped.hpp"
#include "judge/messages.hpp"

namespace tamsaek::judge {
namespace {

using namespace std::chrono_literals;

bool same_way(const Attempt& a, const Attempt& b) {
  return a.verdict == b.verdict && a.usage.signal == b.usage.signal && a.uncaught == b.uncaught &&
         a.answered_rightly == b.answered_rightly &&
         (a.answered_rightly || a.usage.exit_code == b.usage.exit_code);
}

/// Tries inputs in place of a failing one, within a budget.
class Challenge {
 public:
  Challenge(Trial& trial, Attempt& failure, const std::function<void(const Text&)>& on_progress,
            std::chrono::seconds most_time)
      : trial_(trial),
        failure_(failure),
        on_progress_(on_progress),
        deadline_(trial.now() + most_time) {}

  [[nodiscard]] bool has_budget() const { return runs_ < kMostRuns && trial_.now() < deadline_; }

  /// If the program fails on it in the same way, it becomes the failure.
  bool fails(Case input) {
    ++runs_;
    on_progress_(say::kShrinking(grouped(failure_.input.size())));
    input.settings = failure_.settings;
    const std::optional<std::string> answer = answer_if_known(input);
    if (!answer) return false;
    Attempt attempt = trial_.probe({std::move(input), *answer}, seconds_);
    if (!same_way(attempt, failure_)) return false;
    failure_ = std::move(attempt);
    return true;
  }

 private:
  static constexpr std::size_t kMostRuns = 4000;

  [[nodiscard]] std::optional<std::string> answer_if_known(const Case& input) const {
    try {
      return answer_to(trial_.problem(), input);
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  Trial& trial_;
  Attempt& failure_;
  const std::function<void(const Text&)>& on_progress_;
  Trial::Clock::time_point deadline_;
  // A smaller input on which the program hangs must not eat the whole budget.
  double seconds_ = 1 + 2 * failure_.usage.cpu_ms / 1000;
  std::size_t runs_ = 0;
};

bool shrink_typed(const Problem& problem, Attempt& failure, Challenge& challenge) {
  const format::Shrinker shrinker = [&](const Input& input, const format::Offer& offer) {
    return offer_smaller(problem, input, std::string(failure.actual), offer);
  };
  const auto fails = [&](const Input& smaller) {
    Case input = case_of(problem, smaller);
    return !(problem.validator && problem.validator(input)) && challenge.fails(std::move(input));
  };
  Input input = case_of(problem, failure.input).values;
  return format::minimise(input, shrinker, fails, [&] { return challenge.has_budget(); });
}

bool shrink_text(const Problem& problem, Attempt& failure, Challenge& challenge) {
  std::unordered_map<std::size_t, bool> validity;
  const auto is_valid = [&](const std::string& text) {
    if (!challenge.has_budget()) return false;
    const auto [known, is_new] = validity.try_emplace(std::hash<std::string>()(text));
    if (is_new) known->second = !problem.validator({.text = text, .settings = failure.settings});
    return known->second;
  };
  const auto shrinker = [&](const std::string& text, const format::OfferOf<std::string>& offer) {
    return format::offer_smaller_text(text, is_valid, offer);
  };
  std::string text = failure.input;
  const auto fails = [&](const std::string& smaller) { return challenge.fails({smaller}); };
  return format::minimise(text, shrinker, fails, [&] { return challenge.has_budget(); }) &&
         challenge.has_budget();
}

}  // namespace

std::optional<Text> why_not_shrunk(const Problem& problem) {
  if (problem.interactor || !problem.answers_are_outputs) return say::kNotShrunk(say::kOwnJudge);
  if (!problem.can_solve()) return say::kNotShrunk(say::kNoOracle);
  if (!problem.unchecked.empty()) return say::kNotShrunk(problem.unchecked[0]);
  if (!problem.format && !problem.validator) return say::kNotShrunk(say::kNoValidator);
  return std::nullopt;
}

bool shrink(Trial& trial, Attempt& failure, const std::function<void(const Text&)>& on_progress) {
  Challenge challenge(trial, failure, on_progress, 20s);
  return (trial.problem().format ? shrink_typed : shrink_text)(trial.problem(), failure, challenge);
}

std::uint64_t try_later_seeds(Trial& trial, Recipe recipe, Attempt& failure,
                              const std::function<void(const Text&)>& on_progress) {
  const bool is_all_there_is = why_not_shrunk(trial.problem()).has_value();
  Challenge challenge(trial, failure, on_progress, is_all_there_is ? 4s : 1s);
  std::uint64_t best = recipe.seed;
  for (int tries = is_all_there_is ? 500 : 30; tries > 0 && challenge.has_budget(); --tries) {
    ++recipe.seed;
    Case input = generate(trial.problem(), recipe);
    if (input.text.size() < failure.input.size() && challenge.fails(std::move(input)))
      best = recipe.seed;
  }
  return best;
}

}  // namespace tamsaek::judge
