#include "judge/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "judge/java.hpp"
#include "judge/messages.hpp"
#include "judge/toolchain.hpp"

namespace tamsaek::judge {
namespace {

namespace fs = std::filesystem;
using Stopped = process::Usage::Stopped;

constexpr std::uint64_t kMegabyte = 1 << 20;
constexpr std::size_t kLargestSourceMegabytes = 4;
constexpr std::uint64_t kErrorBytes = 16 * kMegabyte;
constexpr process::Allowance kCompiling{.cpu_ms = 60'000,
                                        .wall_ms = 180'000,
                                        .memory_kib = 2 * kMegabyte,
                                        .output_bytes = kErrorBytes,
                                        .error_bytes = kErrorBytes,
                                        .file_bytes = 1024 * kMegabyte};

}  // namespace

Program::Program(const Problem& problem, Submission submission, Setup setup)
    : problem_(problem), submission_(std::move(submission)), setup_(std::move(setup)) {
  const std::string text = read_file(submission_.source, kLargestSourceMegabytes);
  const std::string_view source = without_byte_order_mark(text);
  copy_ = scratch_.path() / "build" / submission_.language->file_name;
  if (copy_.extension() == ".java") {
    constexpr std::size_t kLongestName = 200;
    copy_.replace_filename(public_class_of(source).value_or("Main").substr(0, kLongestName) +
                           ".java");
  }
  fs::create_directory(copy_.parent_path());
  write_file(copy_, source);
  for (unsigned lane = 0; lane < setup_.lanes; ++lane) {
    const fs::path folder = scratch_.path() / fmt::format("run{}", lane);
    fs::create_directory(folder);
    runners_.emplace_back(setting_in(folder));
  }
}

process::Setting Program::setting_in(const fs::path& folder) const {
  // Nothing else of the user's environment reaches the program. Java needs UTF-8 for Korean names.
  const char* path = std::getenv("PATH");
  process::Setting setting{folder,
                           {{fmt::format("PATH={}", path != nullptr ? path : ""), "LC_ALL=C.UTF-8",
                             "HOME=" + folder.string(), "TMPDIR=" + folder.string()}},
                           std::nullopt};
  if (setup_.hidden)
    setting.isolation = {scratch_.path(), files_of_tool(setup_.tool), *setup_.hidden};
  return setting;
}

std::vector<std::string> Program::command(std::string_view pattern,
                                          std::string_view dialect) const {
  using namespace fmt::literals;
  const std::uint64_t megabytes = setup_.limits.megabytes;
  std::vector<std::string> words;
  // Split first and filled in after, so that no path can become two arguments.
  for (const std::string_view word : split(pattern)) {
    words.push_back(fmt::format(
        fmt::runtime(word), "tool"_a = setup_.tool.string(),
        "bin"_a = setup_.tool.parent_path().string(), "source"_a = copy_.string(),
        "build"_a = copy_.parent_path().string(), "main"_a = main_class_, "dialect"_a = dialect,
        "mb"_a = megabytes, "stack"_a = std::min<std::uint64_t>(megabytes, 1024),
        "heap"_a = std::max<std::uint64_t>(megabytes / 8, 2)));
  }
  return words;
}

std::string Program::with_own_name(std::string messages) const {
  const std::string copy = copy_;
  const std::string own = submission_.source;
  for (auto at = messages.find(copy); at != std::string::npos;
       at = messages.find(copy, at + own.size())) {
    messages.replace(at, copy.size(), own);
  }
  return messages;
}

std::optional<Text> Program::compile() {
  const SourceLanguage& language = *submission_.language;
  process::Runner runner(setting_in(copy_.parent_path()));
  std::vector<std::string_view> dialects = split(language.dialects);
  if (dialects.empty()) dialects = {""};
  std::optional<Text> first_complaint;
  for (const std::string_view dialect : dialects) {
    const process::Run run = runner.run(command(language.compile, dialect), "", kCompiling);
    if (run.usage.stopped != Stopped::no) return say::kCompilerStopped();
    if (!run.usage.succeeded()) {
      if (!first_complaint) first_complaint = verbatim(with_own_name(run.errors));
      continue;
    }
    if (copy_.extension() == ".java") {
      main_class_ = main_class_in(copy_.parent_path(), copy_.stem().string()).value_or("");
      if (main_class_.empty()) return say::kNoMainClass();
    }
    run_command_ = command(language.run);
    return std::nullopt;
  }
  return first_complaint;
}

Verdict Program::verdict_on(const process::Run& run, double seconds) const {
  const process::Usage& usage = run.usage;
  if (usage.stopped == Stopped::output || usage.signal == SIGXFSZ) return Verdict::ole;
  const auto was_printed = [&](std::string_view sign) {
    return run.errors.find(sign) != std::string::npos;
  };
  const bool refused_memory =
      !usage.succeeded() &&
      std::ranges::any_of(split(submission_.language->out_of_memory, "|"), was_printed);
  if (refused_memory || usage.memory_kib > setup_.limits.megabytes * 1024) return Verdict::mle;
  if (usage.stopped != Stopped::no || usage.cpu_ms > 1000 * seconds) return Verdict::tle;
  return usage.succeeded() ? Verdict::ac : Verdict::re;
}

Attempt Program::attempt(std::string input, std::string expected, unsigned lane,
                         std::optional<double> seconds) {
  const double limit = std::min(seconds.value_or(setup_.limits.seconds), setup_.limits.seconds);
  const process::Allowance allowance{.cpu_ms = 1000 * limit * (1 + kBorderline),
                                     .wall_ms = 2000 * limit + 1000,
                                     .memory_kib = setup_.limits.megabytes * 1024,
                                     .output_bytes = kMegabyte + 2 * expected.size(),
                                     .error_bytes = kErrorBytes,
                                     .file_bytes = kErrorBytes};
  process::Run run = runners_[lane].run(run_command_, input, allowance);
  Attempt attempt{verdict_on(run, limit),
                  run.usage,
                  std::move(input),
                  std::move(expected),
                  std::move(run.output),
                  with_own_name(std::move(run.errors)),
                  {}};
  if (attempt.verdict != Verdict::ac) return attempt;
  if (auto fault = problem_.solving.check(attempt.input, attempt.expected, attempt.actual)) {
    attempt.verdict = Verdict::wa;
    attempt.fault = std::move(*fault);
  }
  return attempt;
}

}  // namespace tamsaek::judge
