#include "judge/diagnose.hpp"

#include <algorithm>
#include <set>

namespace tamsaek::judge {
namespace {

constexpr std::uint64_t kMostWork = 3'000'000;
constexpr double kSecondsPerProbe = 2;
// Probes on which a suspect goes wrong: how many to try, and how many are enough to name it.
constexpr int kTellingWanted = 14;
constexpr int kTellingNeeded = 6;
// Probes on which it does not. They rule out programs that are wrong more widely.
constexpr int kControls = 50;
constexpr std::size_t kExamples = 2;

/// One variant of one mistake.
struct Suspect {
  const Mistake* mistake;
  int variant;
  int telling = 0;
  std::optional<std::string> prediction =
      {};  // for the input in hand; nothing if it takes too long
  bool goes_wrong = false;
};

class LineUp {
 public:
  explicit LineUp(const Problem& problem) : problem_(problem) {
    for (const Mistake& mistake : problem.diagnosing.mistakes) {
      for (int variant = 0; variant < mistake.variants; ++variant) {
        suspects_.push_back({&mistake, variant});
      }
    }
  }

  [[nodiscard]] bool empty() const { return suspects_.empty(); }

  void predict(const std::string& input, const std::string& answer) {
    for (Suspect& suspect : suspects_) {
      try {
        Meter meter(kMostWork);
        suspect.prediction =
            problem_.diagnosing.run(input, suspect.mistake->id, suspect.variant, meter);
      } catch (const Meter::Spent&) {
        suspect.prediction.reset();
      }
      suspect.goes_wrong =
          suspect.prediction && problem_.solving.check(input, answer, *suspect.prediction);
    }
  }

  [[nodiscard]] bool all_predicted() const {
    return std::ranges::all_of(suspects_,
                               [](const Suspect& s) { return s.prediction.has_value(); });
  }

  /// Whether the input in hand adds to a suspect's case, or parts two different mistakes.
  [[nodiscard]] bool input_tells() const {
    const Suspect& first = suspects_.front();
    return std::ranges::any_of(suspects_, [&](const Suspect& suspect) {
      return (suspect.goes_wrong && suspect.telling < kTellingWanted) ||
             (suspect.mistake != first.mistake && suspect.prediction != first.prediction);
    });
  }

  /// Lets go of every suspect that would not have printed this.
  void confront(const Attempt& attempt) {
    std::erase_if(suspects_, [&](const Suspect& suspect) { return !fits(suspect, attempt); });
    for (Suspect& suspect : suspects_) {
      suspect.telling += suspect.goes_wrong && attempt.verdict == Verdict::wa ? 1 : 0;
    }
  }

  [[nodiscard]] const Mistake* culprit() const {
    if (suspects_.empty() || suspects_.front().mistake != suspects_.back().mistake) return nullptr;
    const Suspect best = std::ranges::max(suspects_, {}, &Suspect::telling);
    return best.telling >= kTellingNeeded ? best.mistake : nullptr;
  }

 private:
  static bool fits(const Suspect& suspect, const Attempt& attempt) {
    if (attempt.verdict != Verdict::ac && attempt.verdict != Verdict::wa) return false;
    if (!suspect.prediction) return false;
    const Mistake& mistake = *suspect.mistake;
    if (mistake.explains != nullptr) {
      return mistake.explains(attempt.input, attempt.actual, mistake.id, suspect.variant);
    }
    if (!suspect.goes_wrong) return attempt.verdict == Verdict::ac;
    return split(*suspect.prediction) == split(attempt.actual);
  }

  const Problem& problem_;
  std::vector<Suspect> suspects_;
};

}  // namespace

std::vector<Recipe> mixed_probes(const Problem& problem) {
  std::vector<Recipe> recipes = recipes_of(problem.testing.probes, 0);
  Random(0).shuffle(recipes);
  return recipes;
}

std::optional<Diagnosis> diagnose(Trial& trial, Suite& probes, const Attempt& failure,
                                  const std::function<void()>& on_progress) {
  LineUp line_up(trial.problem());
  line_up.predict(failure.input, failure.expected);
  line_up.confront(failure);
  Diagnosis diagnosis;
  diagnosis.matches = diagnosis.wrong_matches = 1;
  int controls = 0;
  std::set<std::string_view> seen{failure.input};
  for (std::size_t i = 0; i < probes.size() && !line_up.empty(); ++i) {
    on_progress();
    const Test& probe = probes.test(i);
    if (!seen.insert(probe.input).second) continue;
    line_up.predict(probe.input, probe.answer);
    if (!line_up.all_predicted() || (!line_up.input_tells() && ++controls > kControls)) continue;
    Attempt attempt = trial.probe(probe, kSecondsPerProbe);
    line_up.confront(attempt);
    ++diagnosis.matches;
    if (attempt.verdict != Verdict::wa) continue;
    ++diagnosis.wrong_matches;
    diagnosis.examples.push_back(std::move(attempt));
  }
  const Mistake* culprit = line_up.culprit();
  if (culprit == nullptr) return std::nullopt;
  diagnosis.id = culprit->id;
  diagnosis.name = culprit->name();
  diagnosis.hint = culprit->hint();
  std::ranges::stable_sort(diagnosis.examples, {}, [](const Attempt& a) { return a.input.size(); });
  diagnosis.examples.resize(std::min(kExamples, diagnosis.examples.size()));
  return diagnosis;
}

std::optional<Diagnosis> diagnose_crash(const Problem& problem, const Attempt& failure) {
  for (const Crash& crash : problem.diagnosing.crashes) {
    if (failure.input.size() >= crash.least_input_bytes && failure.uncaught == crash.exception) {
      return Diagnosis{.id = crash.id, .name = crash.name(), .hint = crash.hint(), .examples = {}};
    }
  }
  return std::nullopt;
}

}  // namespace tamsaek::judge
