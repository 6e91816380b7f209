#include "judge/judge.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>

#include "cli/command.hpp"
#include "cli/judge/messages.hpp"
#include "cli/judge/story.hpp"
#include "cli/judge/submissions.hpp"
#include "cli/judge/summary.hpp"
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
    options.input = call.problem->solving.tidy(reader, Limits::contest, {});
  }
  return options;
}

/// Takes the reports as they come. Of each it keeps only a row, so memory stays flat.
class Recorder {
 public:
  Recorder(const Call& call, const std::vector<judge::Submission>& submissions)
      : call_(call),
        console_(call.console),
        total_(submissions.size()),
        one_file_(!fs::is_directory(call.operands[0]) && call.operands.size() == 1),
        rows_{heading_row(console_.language())} {}

  [[nodiscard]] bool one_file() const { return one_file_; }

  void show_progress(const Text& activity, Progress progress) {
    if (!console_.wants_progress()) return;
    if (total_ == 1) return console_.progress(activity, progress.done, progress.total);
    console_.progress(say::kJudgedSoFar(done_.load(), total_) + " · " + activity, done_, total_);
  }

  void record(const judge::Report& report) {
    if (report.trouble && one_file_ && total_ == 1) throw Error(*report.trouble);
    const bool first = done_++ == 0;
    rows_.push_back(row_of(report, console_.language()));
    if (report.trouble) {
      console_.note(verbatim(rows_.back()[0] + ": ") + report.trouble->text());
      if (report.trouble->exit() == Exit::failed) tool_failed_ = true;
    } else if (report.verdict == judge::Verdict::ac) {
      ++accepted_;
    }
    const std::optional<fs::path> saved = save(report);
    if (call_.flags.has("json")) {
      console_.print((first ? "{\"results\":[" : ",") + as_json(report, console_.language()));
    } else if (one_file_ && !report.trouble) {
      tell(call_, report, saved);
      if (total_ > 1) console_.print("\n");
    }
  }

  Exit finish() {
    if (call_.flags.has("json")) {
      console_.print("]}\n");
    } else if (!one_file_) {
      console_.print(indented(table(rows_, "<<<>>")) + '\n');
      console_.paragraph(say::kAcceptedCount(accepted_, total_));
    } else if (total_ > 1) {
      console_.print(indented(table(turned(rows_))));
    }
    if (!first_replay_.empty() && (!one_file_ || call_.flags.has("json"))) {
      console_.note(say::kSavedUnder(printable(*call_.flags.text("save"))) + "\n  " +
                    first_replay_);
    }
    if (const auto path = call_.flags.text("csv")) write_file(*path, as_csv(rows_));
    if (tool_failed_) return Exit::failed;
    return accepted_ == total_ ? Exit::done : Exit::wrong;
  }

 private:
  /// One column for each language, without the file's name, which they share.
  static std::vector<Lines> turned(const std::vector<Lines>& rows) {
    std::vector<Lines> columns(rows[0].size() - 1);
    for (const Lines& row : rows) {
      for (std::size_t i = 1; i < row.size(); ++i) columns[i - 1].push_back(row[i]);
    }
    return columns;
  }

  std::optional<fs::path> save(const judge::Report& report) {
    if (!call_.flags.has("save") || !report.failure) return std::nullopt;
    fs::path folder = *call_.flags.text("save");
    if (total_ > 1) {
      const std::string name = report.submission.source.filename();
      folder /= fmt::format("{:03}-{}", done_.load(), excerpt(name, 200));
    }
    make_folder(folder);
    write_file(folder / "input.txt", report.failure->input);
    write_file(folder / "expected.txt", report.failure->expected);
    write_file(folder / "actual.txt", report.failure->actual);
    if (first_replay_.empty()) first_replay_ = replay_command(call_, report.submission, folder);
    return folder;
  }

  const Call& call_;
  Console& console_;
  std::size_t total_;
  bool one_file_;
  std::vector<Lines> rows_;
  std::atomic<std::size_t> done_ = 0;
  std::size_t accepted_ = 0;
  bool tool_failed_ = false;
  std::string first_replay_;
};

Exit run_judge(const Call& call) {
  judge::Options options = options_from(call);
  const std::vector<judge::Submission> submissions = find_submissions(call);
  // A folder that cannot be made should not cost a whole judging.
  if (const auto folder = call.flags.text("save")) make_folder(*folder);
  Recorder recorder(call, submissions);
  if (!recorder.one_file() && !options.isolate) call.console.note(say::kNotIsolated());
  options.on_progress = [&](const Text& activity, Progress progress) {
    recorder.show_progress(activity, progress);
  };
  const process::DeferredInterrupts deferred;
  try {
    judge::judge_all(*call.problem, submissions, options,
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
