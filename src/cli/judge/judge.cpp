#include <array>

#include "cli/judge/flags.hpp"
#include "cli/judge/messages.hpp"
#include "cli/judge/recorder.hpp"
#include "cli/judge/submissions.hpp"
#include "core/team.hpp"
#include "verify/verify.hpp"

namespace tamsaek::cli {

judge::Options judging_options(const Call& call) {
  judge::Options options;
  options.seconds = call.flags.seconds("time-limit");
  options.megabytes = call.flags.number("memory-limit", 1, 65'536);
  options.seed = call.flags.number("seed", 0, UINT64_MAX).value_or(options.seed);
  options.jobs =
      static_cast<unsigned>(call.flags.number("jobs", 1, 64).value_or(core::core_count()));
  options.isolate = call.flags.has("isolate");
  return options;
}

Exit judge_sources(const Call& call, judge::Options options) {
  const Problem& problem = call.problem();
  if (const auto path = call.flags.text("input")) {
    Reader reader = call.open_input(*path);
    options.input = read_case(problem, reader, Limits::contest);
  }
  const std::vector<judge::Submission> submissions = find_submissions(call);
  call.outputs.prepare();
  const bool one_file =
      call.operands.size() == 1 && !std::filesystem::is_directory(call.operands[0]);
  Recorder recorder(call, submissions.size(), one_file);
  if (!one_file && !options.isolate) call.console.note(say::kNotIsolated());
  options.on_progress = [&](const Text& activity, Progress progress) {
    recorder.show_progress(activity, progress);
  };
  return call.interruptibly([&] {
    if (!options.seconds && problem.facts.seconds == 0)
      options.seconds = verify::derived_limit(problem, options);
    judge::judge_all(problem, submissions, options,
                     [&](const judge::Report& report) { recorder.record(report); });
    return recorder.finish();
  });
}

namespace {

Exit run_judge(const Call& call) {
  judge::Options options = judging_options(call);
  const Problem& problem = call.problem();
  call.require(call.flags.has("input") || problem.has_tests(), say::kTests);
  return judge_sources(call, std::move(options));
}

constexpr std::array kJudgeFlags{kJsonFlag,    kLanguageFlag,  kTimeLimitFlag, kMemoryLimitFlag,
                                 kCheckerFlag, kToleranceFlag, kSeedFlag,      kJobsFlag,
                                 kSaveFlag,    kInputFlag,     kCsvFlag,       kIsolateFlag};

}  // namespace

extern constexpr Command kJudge{
    "judge",
    "PROBLEM SOURCE...|FOLDER",
    {"judge programs, and find where they fail", "프로그램을 채점하고 반례 찾기"},
    kJudgeFlags,
    run_judge};

}  // namespace tamsaek::cli
