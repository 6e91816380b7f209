#include "judge/trial.hpp"

#include <csignal>

#include "judge/dialogue.hpp"
#include "judge/messages.hpp"

namespace tamsaek::judge {
namespace {

using Stopped = process::Usage::Stopped;

bool tells_nothing(const Attempt& attempt, const RunLimits& limits) {
  return attempt.usage.stopped == Stopped::starved && attempt.verdict == Verdict::tle &&
         attempt.usage.cpu_ms <= 1000 * limits.seconds;
}

bool is_in_doubt(const Attempt& attempt, const RunLimits& limits, bool had_company) {
  const process::Usage& usage = attempt.usage;
  // The kernel ends a program so when the machine runs out of memory.
  if (attempt.verdict == Verdict::re) return usage.signal == SIGKILL;
  if (attempt.verdict != Verdict::ac && attempt.verdict != Verdict::tle) return false;
  if (usage.stopped == Stopped::no) return limits.is_near(usage.cpu_ms);
  if (usage.stopped == Stopped::wall) return false;
  // Programs that share a core or a cache each take more CPU time.
  return had_company || usage.stopped == Stopped::starved || usage.queued_ms > usage.cpu_ms / 4;
}

}  // namespace

Attempt Trial::run(const Test& test, unsigned lane, std::optional<double> seconds) {
  const Lines& arguments = settings_for(problem_, test.input).arguments;
  Attempt attempt =
      problem_.interactor
          ? hold_dialogue(problem_, program_, test, {.lane = lane, .arguments = arguments})
          : program_.run(test.input.text, test.answer, {lane, seconds, arguments});
  attempt.settings = test.input.settings;
  if (problem_.interactor || (attempt.verdict != Verdict::ac && attempt.verdict != Verdict::re))
    return attempt;
  std::optional<Text> fault;
  try {
    fault = fault_in(problem_, test.input, test.answer, attempt.actual);
  } catch (const Error&) {
    if (attempt.verdict == Verdict::ac) throw;
    return attempt;  // a crash is a crash, whatever the checker makes of its output
  }
  attempt.answered_rightly = !fault;
  if (fault && attempt.verdict == Verdict::ac) {
    attempt.verdict = attempt.refused_memory ? Verdict::mle : Verdict::wa;
    attempt.fault = std::move(*fault);
  }
  return attempt;
}

Attempt Trial::test(const Test& test, unsigned lane, bool alone) {
  constexpr int kMostRetries = 2;
  const RunLimits& limits = program_.limits();
  const auto run_alone = [&] {
    const auto turn = machine_.take();
    return run(test, lane, std::nullopt);
  };
  const auto run_beside_others = [&] {
    const auto turn = machine_.share();
    return run(test, lane, std::nullopt);
  };
  Attempt best = alone ? run_alone() : run_beside_others();
  bool again = is_in_doubt(best, limits, !alone && machine_.is_shared());
  for (int retry = 0; again && retry < kMostRetries; ++retry) {
    Attempt next = run_alone();
    const bool timed = next.verdict == Verdict::ac || next.verdict == Verdict::tle;
    const bool faster = next.usage.stopped == Stopped::no && next.usage.cpu_ms < best.usage.cpu_ms;
    const bool had_finished = best.usage.stopped == Stopped::no && best.verdict != Verdict::re;
    if (!timed || faster || !had_finished) best = std::move(next);
    again = best.verdict == Verdict::tle && best.usage.stopped == Stopped::no;
  }
  if (tells_nothing(best, limits)) throw Error(Exit::failed, say::kTooBusy());
  return best;
}

Attempt Trial::probe(const Test& test, std::optional<double> seconds) {
  const Clock::time_point asked = Clock::now();
  const auto turn = machine_.share();
  waited_ += Clock::now() - asked;
  Attempt attempt = run(test, 0, seconds);
  if (tells_nothing(attempt, program_.limits())) throw Error(Exit::failed, say::kTooBusy());
  return attempt;
}

}  // namespace tamsaek::judge
