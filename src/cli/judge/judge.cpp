#include "judge/judge.hpp"

#include <array>

#include "cli/command.hpp"
#include "cli/judge/messages.hpp"
#include "cli/judge/recorder.hpp"
#include "cli/judge/submissions.hpp"
#include "core/team.hpp"
#include "process/interrupt.hpp"

namespace tamsaek::cli {
namespace {

namespace fs = std::filesystem;

judge::Options options_from(const Call& call) {
  judge::Options options;
  options.seconds = call.flags.seconds("time-limit");
  options.megabytes = call.flags.number("memory-limit", 1, 65'536);
  options.seed = call.flags.number("seed", 0, UINT64_MAX).value_or(options.seed);
  options.jobs =
      static_cast<unsigned>(call.flags.number("jobs", 1, 64).value_or(core::core_count()));
  options.isolate = call.flags.has("isolate");
  if (const auto path = call.flags.text("input")) {
    Reader reader = call.open_input(*path);
    options.input = read_case(call.problem(), reader, Limits::contest);
  }
  return options;
}

Exit run_judge(const Call& call) {
  judge::Options options = options_from(call);
  const std::vector<judge::Submission> submissions = find_submissions(call);
  call.outputs.prepare();
  const bool one_file = call.operands.size() == 1 && !fs::is_directory(call.operands[0]);
  Recorder recorder(call, submissions.size(), one_file);
  if (!one_file && !options.isolate) call.console.note(say::kNotIsolated());
  options.on_progress = [&](const Text& activity, Progress progress) {
    recorder.show_progress(activity, progress);
  };
  const process::DeferredInterrupts deferred;
  try {
    judge::judge_all(call.problem(), submissions, options,
                     [&](const judge::Report& report) { recorder.record(report); });
  } catch (const process::Interrupted&) {
    call.console.clear_progress();
    return Exit::failed;  // never seen: the signal ends the program as `deferred` goes
  }
  return recorder.finish();
}

constexpr std::array kFlags{
    kJsonFlag,
    Flag{"language",
         "L",
         {"cpp, c, python, pypy, java, javascript or rust; several with commas",
          "cpp, c, python, pypy, java, javascript, rust. 여럿은 쉼표로"}},
    Flag{"time-limit",
         "S",
         {"CPU seconds, with no allowance added", "CPU 시간(초). 추가 시간 없음"}},
    Flag{"memory-limit", "MB", {"memory, with no allowance added", "메모리. 추가 메모리 없음"}},
    Flag{"seed",
         "S",
         {"the seed of the closing random search (1)", "마지막 무작위 탐색의 시드 (1)"}},
    Flag{"jobs",
         "N",
         {"programs to run at once (one per core)", "동시에 실행할 프로그램 수 (코어마다 하나)"}},
    Flag{"save", "DIR", {"keep the failing input and both outputs", "반례와 두 출력을 저장"}},
    Flag{"input", "FILE", {"run this input in place of the tests", "테스트 대신 이 입력으로 실행"}},
    Flag{"csv", "OUT", {"write the table for a spreadsheet", "결과 표를 스프레드시트용으로 저장"}},
    Flag{"isolate",
         "",
         {"run under bubblewrap; otherwise there are limits but no sandbox",
          "bubblewrap 안에서 실행. 없으면 제한만 있고 샌드박스는 아님"}},
};

}  // namespace

extern constexpr Command kJudge{
    "judge",
    "PROBLEM SOURCE...|FOLDER",
    {"judge programs, and find where they fail", "프로그램을 채점하고 반례 찾기"},
    kFlags,
    run_judge};

}  // namespace tamsaek::cli
