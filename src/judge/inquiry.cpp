#include "judge/inquiry.hpp"

#include "judge/diagnose.hpp"
#include "judge/leftover_file.hpp"
#include "judge/messages.hpp"
#include "judge/shrink.hpp"

namespace tamsaek::judge {
namespace {

enum class Repeats { always, with_other_output, not_always };

/// Runs a failing input again: up to `most` times, but only twice if that is slow.
Repeats repeat(Trial& trial, const Attempt& failure, int most) {
  constexpr std::chrono::milliseconds kPatience{400};
  const auto deadline = trial.now() + kPatience;
  const Test test{failure.as_case(trial.problem()), failure.expected};
  Repeats repeats = Repeats::always;
  for (int run = 0; run < most && (run < 2 || trial.now() < deadline); ++run) {
    const Attempt again = trial.probe(test);
    if (again.verdict == Verdict::ac) return Repeats::not_always;
    const bool both_wrong = again.verdict == Verdict::wa && failure.verdict == Verdict::wa;
    if (both_wrong && again.actual != failure.actual) repeats = Repeats::with_other_output;
  }
  return repeats;
}

void note_unsteadiness(Report& report, Repeats repeats) {
  if (repeats == Repeats::always || !report.findings.empty()) return;
  const Text seen = repeats == Repeats::not_always ? say::kPassedOnReplay() : say::kOutputVaries();
  report.findings.push_back({.kind = "unsteady",
                             .message = seen + " " + say::kWhyUnsteady(),
                             .input = report.failure->input});
}

bool make_smaller(Trial& trial, Report& report,
                  const std::function<void(const Text&)>& on_progress) {
  const Recipe& recipe = report.tests.back().recipe;
  const Generator* generator = generator_of(trial.problem(), recipe);
  const std::optional<Text> obstacle = why_not_shrunk(trial.problem());
  if (generator != nullptr && generator->print) {
    const std::uint64_t seed = try_later_seeds(trial, recipe, *report.failure, on_progress);
    if (obstacle) report.notes.push_back(say::kSmallestSeed(printable(generator->kind), seed));
  }
  if (obstacle) report.notes.push_back(*obstacle);
  return !obstacle && shrink(trial, *report.failure, on_progress);
}

void find_counterexample(Trial& trial, Report& report,
                         const std::function<void(const Text&)>& on_progress) {
  constexpr int kConfirmations = 24;
  const Attempt first = *report.failure;
  Repeats repeats = repeat(trial, first, 1);
  if (repeats != Repeats::not_always) {
    note_unsteadiness(report, repeats);
    const bool minimal = make_smaller(trial, report, on_progress);
    repeats = repeat(trial, *report.failure, kConfirmations);
    report.minimal = minimal && repeats != Repeats::not_always;
  }
  note_unsteadiness(report, repeats);
  if (repeats == Repeats::not_always && report.failure->input != first.input) {
    report.failure = first;  // shrinking followed luck, but the test itself may fail every time
    repeats = repeat(trial, first, kConfirmations);
  }
  report.repeats = repeats != Repeats::not_always;
}

std::optional<Text> cause_in(const Attempt& failure, Family family) {
  const process::Usage& usage = failure.usage;
  if (usage.stopped == process::Usage::Stopped::crowd) return say::kCrowd(process::kMostThreads);
  if (failure.verdict == Verdict::wa && !failure.uncaught.empty()) {
    return say::kThreadCrashed(excerpt(failure.uncaught, 80));
  }
  if (failure.verdict != Verdict::re || !failure.answered_rightly) return std::nullopt;
  if (usage.signal != 0 || !failure.uncaught.empty()) return say::kRightThenCrashed();
  const bool has_main = family == Family::c || family == Family::cpp;
  return say::kRightButExitCode(usage.exit_code) + (has_main ? say::kReturnZero() : Text{});
}

void inquire(Trial& trial, Suite& probes, Report& report,
             const std::function<void(const Text&)>& on_progress) {
  const bool is_dialogue = static_cast<bool>(trial.problem().interactor);
  if (const auto cause =
          is_dialogue ? std::nullopt : leftover_file(trial.program(), *report.failure)) {
    report.causes.push_back(*cause);
    report.failure->fault = *cause;
    report.fails_on_any_input = true;
    return;
  }
  if (!report.has_counterexample()) return;
  find_counterexample(trial, report, on_progress);
  if (!report.findings.empty()) return;
  const Attempt& failure = *report.failure;
  report.diagnosis = diagnose_crash(trial.problem(), failure);
  if (report.verdict != Verdict::wa || !failure.uncaught.empty()) return;
  if (trial.problem().mistakes.empty()) return;
  report.diagnosis = diagnose(trial.problem(), probes, failure, [&](const Test& probe) {
    constexpr double kSecondsPerProbe = 2;
    on_progress(say::kDiagnosing());
    return trial.probe(probe, kSecondsPerProbe);
  });
  report.mistakes_ruled_out = !report.diagnosis;
  if (!report.diagnosis || report.diagnosis->examples.empty()) return;
  // Shrinking can end in a dead end that the probes were never in.
  const Attempt& smallest = report.diagnosis->examples.front();
  if (count_words(smallest.input) >= count_words(failure.input)) return;
  report.failure = smallest;
  find_counterexample(trial, report, on_progress);
}

}  // namespace

void look_into(Trial& trial, Suite& probes, Report& report,
               const std::function<void(const Text&)>& on_progress) {
  try {
    inquire(trial, probes, report, on_progress);
  } catch (const Error& error) {
    report.notes.push_back(say::kInquiryCut(error.text()));
  } catch (const std::exception& error) {
    report.notes.push_back(say::kInquiryCut(printable(error.what())));
  }
  if (report.fails_on_any_input) return;
  const Family family = report.submission.language->family;
  if (const auto cause = cause_in(*report.failure, family)) report.causes.push_back(*cause);
}

}  // namespace tamsaek::judge
