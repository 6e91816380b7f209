#include "judge/judge.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <map>
#include <mutex>
#include <set>

#include "core/team.hpp"
#include "judge/build/compile.hpp"
#include "judge/build/diagnostics.hpp"
#include "judge/build/toolchain.hpp"
#include "judge/diagnose.hpp"
#include "judge/inquiry.hpp"
#include "judge/messages.hpp"

namespace tamsaek::judge {
namespace {

namespace fs = std::filesystem;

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
                             : Suite(problem, recipes_of(problem, problem.tests, options.seed))),
        probes_(problem, mixed_probes(problem)),
        // One submission spreads its tests over the jobs; several take a job each.
        lanes_(submissions.size() == 1 ? options.jobs : 1),
        machine_(options.jobs) {
    if (options.isolate) hidden_ = private_folders(submissions);
  }

  /// Fails before any submission is touched, if isolation is asked for and cannot start.
  void try_isolation() const {
    if (!hidden_) return;
    const process::Scratch scratch;
    const process::Isolation isolation{.readable = {}, .hidden = *hidden_};
    process::Runner({scratch.path(), std::vector<std::string>{}, isolation}).start();
  }

  Report judge(const Submission& submission) {
    Report report;
    report.submission = submission;
    report.test_count = tests_.size();
    try {
      examine(report);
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

  void examine(Report& report) {
    const auto& [path, language] = report.submission;
    if (language == nullptr) {
      throw Error(Exit::bad_input, say::kOtherLanguage(excerpt(path.extension().string())));
    }
    const Facts& facts = problem_.facts;
    report.limits = {options_.seconds.value_or(language->seconds.of(facts.seconds)),
                     options_.megabytes.value_or(language->megabytes.of(facts.megabytes))};
    Build build(read_source(path, *language), {toolchains_.tool_for(*language), hidden_});
    Compilation compilation = compile_beside_tests(build);
    (compilation.complaint ? report.causes : report.notes) = std::move(compilation.remarks);
    if (compilation.complaint) return refuse(report, *compilation.complaint);

    Program program(build, report.limits, lanes_);
    Trial trial(problem_, program, machine_);
    run_tests(trial, report);
    if (!report.failure) return;
    if (report.verdict == Verdict::ce) return refuse(report, first_causes(report.failure->errors));
    if (report.verdict == Verdict::re && !report.failure->read_input)
      program.require_working_runtime();
    look_into(trial, probes_, report, [&](const Text& activity) { show(activity); });
  }

  static void refuse(Report& report, Text complaint) {
    report.verdict = Verdict::ce;
    report.compiler_output = std::move(complaint);
    report.tests.clear();
    report.failure.reset();
  }

  // A spare job makes the tests while the compiler works.
  Compilation compile_beside_tests(Build& build) {
    show(say::kCompiling());
    const auto sharing = machine_.share();
    Compilation compilation;
    std::atomic<bool> compiling = true;
    core::Team(std::min(lanes_, 2U)).run([&](unsigned member) {
      for (std::size_t i = 0; member == 1 && compiling && i < tests_.size(); ++i) tests_.test(i);
      if (member != 0) return;
      compilation = compile(build);
      compiling = false;
    });
    return compilation;
  }

  Attempt run_test(Trial& trial, std::size_t index, unsigned lane) {
    const Test& test = tests_.test(index);
    show(say::kTesting(index + 1, tests_.size(), tests_.recipe(index).name()),
         {index, tests_.size()});
    // In a class, a heavy test waits for the machine only if its time turns out to be in doubt.
    return trial.test(test, lane, lanes_ > 1 && (index == 0 || tests_.recipe(index).heavy));
  }

  // The failure that counts is the first in the order of the tests, however they were scheduled.
  void run_tests(Trial& trial, Report& report) {
    std::mutex mutex;
    std::atomic<std::size_t> first_failure = tests_.size();
    report.tests.resize(tests_.size());
    const auto run = [&](std::size_t index, unsigned lane) {
      if (index > first_failure) return;
      Attempt attempt = run_test(trial, index, lane);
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
