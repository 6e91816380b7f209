#include "judge/judge.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <map>
#include <mutex>
#include <set>
#include <shared_mutex>

#include "core/team.hpp"
#include "judge/diagnose.hpp"
#include "judge/messages.hpp"
#include "judge/shrink.hpp"
#include "judge/toolchain.hpp"

namespace tamsaek::judge {
namespace {

namespace fs = std::filesystem;

/// Lets many runs share the machine, or one have it alone.
class Machine {
 public:
  std::shared_lock<std::shared_mutex> share() {
    const std::lock_guard in_turn(queue_);
    return std::shared_lock(use_);
  }
  std::unique_lock<std::shared_mutex> take() {
    const std::lock_guard in_turn(queue_);
    return std::unique_lock(use_);
  }

 private:
  std::mutex queue_;  // so that sharers cannot keep a taker waiting for ever
  std::shared_mutex use_;
};

std::vector<fs::path> private_folders(const std::vector<Submission>& submissions) {
  std::set<fs::path> folders{fs::current_path()};
  if (const char* home = std::getenv("HOME")) folders.insert(fs::weakly_canonical(home));
  for (const Submission& submission : submissions) {
    folders.insert(fs::weakly_canonical(fs::absolute(submission.source)).parent_path());
  }
  return {folders.begin(), folders.end()};
}

class Session {
 public:
  Session(const Problem& problem, const std::vector<Submission>& submissions,
          const Options& options)
      : problem_(problem),
        options_(options),
        tests_(options.input ? Suite(problem, *options.input)
                             : Suite(problem, recipes_of(problem.testing.tests, options.seed))),
        probes_(problem, mixed_probes(problem)),
        // One submission spreads its tests over the jobs; several take a job each.
        lanes_(submissions.size() == 1 ? options.jobs : 1) {
    if (options.isolate) hidden_ = private_folders(submissions);
  }

  /// Fails before any submission is touched, if isolation is asked for and cannot start.
  void try_isolation() const {
    if (!hidden_) return;
    const process::Scratch scratch;
    const process::Isolation isolation{scratch.path(), {}, *hidden_};
    process::Runner({scratch.path(), std::vector<std::string>{}, isolation}).start();
  }

  Report judge(const Submission& submission) {
    Report report;
    report.submission = submission;
    const SourceLanguage& language = *submission.language;
    report.limits = {options_.seconds.value_or(language.seconds.of(problem_.facts.seconds)),
                     options_.megabytes.value_or(language.megabytes.of(problem_.facts.megabytes))};
    report.test_count = tests_.size();
    try {
      Program program(problem_, submission,
                      {toolchains_.tool_for(language), report.limits, lanes_, hidden_});
      if (compile(program, report)) run_tests(program, report);
      if (report.has_counterexample()) look_into(program, report);
    } catch (const Error& error) {
      report.trouble = error;
    } catch (const std::system_error& error) {
      report.trouble = Error(Exit::failed, verbatim(printable(error.what())));
    }
    return report;
  }

 private:
  void show(const Text& activity, Progress progress = {}) const {
    if (options_.on_progress) options_.on_progress(activity, progress);
  }

  // A spare job makes the tests while the compiler works.
  bool compile(Program& program, Report& report) {
    show(say::kCompiling());
    const auto sharing = machine_.share();
    std::atomic<bool> compiling = true;
    core::Team(std::min(lanes_, 2U)).run([&](unsigned member) {
      for (std::size_t i = 0; member == 1 && compiling && i < tests_.size(); ++i) tests_.test(i);
      if (member != 0) return;
      if (std::optional<Text> complaint = program.compile()) {
        report.verdict = Verdict::ce;
        report.compiler_output = std::move(*complaint);
      }
      compiling = false;
    });
    return report.verdict != Verdict::ce;
  }

  Attempt run_test(Program& program, std::size_t index, unsigned lane) {
    const Test& test = tests_.test(index);
    show(say::kTesting(index + 1, tests_.size(), tests_.recipe(index).name()),
         {index, tests_.size()});
    if (!tests_.recipe(index).heavy || lanes_ == 1) {
      const auto sharing = machine_.share();
      Attempt attempt = program.attempt(test.input, test.answer, lane);
      // A narrow miss, or a wait, may be the fault of the runs beside it.
      const bool in_doubt = attempt.verdict == Verdict::tle && options_.jobs > 1 &&
                            attempt.usage.stopped != process::Usage::Stopped::cpu;
      if (!in_doubt) return attempt;
    }
    const auto alone = machine_.take();
    return program.attempt(test.input, test.answer, lane);
  }

  // The failure that counts is the first in the order of the tests, however they were scheduled.
  void run_tests(Program& program, Report& report) {
    std::mutex mutex;
    std::atomic<std::size_t> first_failure = tests_.size();
    report.tests.resize(tests_.size());
    const auto run = [&](std::size_t index, unsigned lane) {
      if (index > first_failure) return;
      Attempt attempt = run_test(program, index, lane);
      report.tests[index] = {tests_.recipe(index), attempt.verdict, attempt.usage};
      const std::lock_guard lock(mutex);
      if (attempt.verdict == Verdict::ac || index > first_failure) return;
      first_failure = index;
      report.verdict = attempt.verdict;
      report.failure = std::move(attempt);
    };
    core::Team team(lanes_);
    // The first test and the heavy ones go one at a time; the stretches between, side by side.
    for (std::size_t first = 0, end = 1; first < first_failure; first = end++) {
      const bool by_itself = first == 0 || tests_.recipe(first).heavy;
      while (!by_itself && end < tests_.size() && !tests_.recipe(end).heavy) ++end;
      team.for_each(end - first, [&](std::size_t i, unsigned lane) { run(first + i, lane); });
    }
    report.tests.resize(std::min(first_failure + 1, tests_.size()));
  }

  void look_into(Program& program, Report& report) {
    const auto sharing = machine_.share();
    Attempt& failure = *report.failure;
    report.minimal = shrink(problem_, program, failure, [&](const Text& text) { show(text); });
    if (report.verdict == Verdict::re) {
      report.diagnosis = diagnose_crash(problem_, failure);
    } else {
      report.diagnosis =
          diagnose(problem_, program, probes_, failure, [&] { show(say::kDiagnosing()); });
    }
  }

  const Problem& problem_;
  const Options& options_;
  Suite tests_;
  Suite probes_;
  unsigned lanes_;
  std::optional<std::vector<fs::path>> hidden_;
  Toolchains toolchains_;
  Machine machine_;
};

}  // namespace

void judge_all(const Problem& problem, const std::vector<Submission>& submissions,
               const Options& options, const std::function<void(const Report&)>& on_report) {
  std::mutex mutex;
  std::map<std::size_t, Report> waiting;
  std::size_t next = 0;
  Session session(problem, submissions, options);
  session.try_isolation();
  core::Team team(core::team_size(options.jobs, submissions.size()));
  team.for_each(submissions.size(), [&](std::size_t index, unsigned /*member*/) {
    Report report = session.judge(submissions[index]);
    const std::lock_guard lock(mutex);
    waiting.emplace(index, std::move(report));
    while (const auto ready = waiting.extract(next)) {
      on_report(ready.mapped());
      ++next;
    }
  });
}

}  // namespace tamsaek::judge
