#include "cli/judge/story.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstring>

#include "cli/judge/messages.hpp"
#include "process/isolation.hpp"

namespace tamsaek::cli {
namespace {

using judge::Verdict;

constexpr std::size_t kShortInput = 400;

std::string on_one_line(std::string_view text, std::string_view between) {
  return fmt::to_string(fmt::join(split(text, "\r\n"), between));
}

class Story {
 public:
  Story(const Call& call, const judge::Report& report, std::optional<std::filesystem::path> saved)
      : call_(call), console_(call.console), report_(report), saved_(std::move(saved)) {}

  void tell() {
    headline();
    if (report_.verdict == Verdict::ce) {
      console_.print('\n' +
                     indented(first_lines(console_.words(report_.compiler_output), 30, 200)));
      return;
    }
    resources();
    if (report_.has_counterexample()) {
      counterexample(*report_.failure);
    } else if (report_.failure) {
      limit_exceeded(report_.tests.back());
    }
    if (!saved_) return;
    suggest(say::kSavedReplay(printable(saved_->string())),
            replay_command(call_, report_.submission, *saved_));
  }

 private:
  void speak(const Text& text) {
    console_.print("\n");
    console_.paragraph(text);
  }

  void suggest(const Text& lead, const std::string& command) {
    speak(lead);
    console_.print("  " + Console::styled(Style::bold, command) + '\n');
  }

  [[nodiscard]] Lines first_lines(std::string_view text, std::size_t most,
                                  std::size_t width) const {
    Lines lines;
    std::size_t skipped = 0;
    for (std::size_t start = 0; start < text.size();) {
      std::string line(text.substr(start, text.find('\n', start) - start));
      start += line.size() + 1;
      if (line.ends_with('\r')) line.pop_back();
      std::ranges::replace(line, '\t', ' ');
      if (lines.size() == most) ++skipped;
      if (lines.size() < most) lines.push_back(excerpt(line, width));
    }
    if (skipped > 0) lines.push_back(console_.words(say::kMoreLines(grouped(skipped))));
    return lines;
  }

  void headline() {
    const bool accepted = report_.verdict == Verdict::ac;
    std::string line = Console::styled(accepted ? Style::good : Style::bad,
                                       console_.words(verdict_name(report_.verdict)));
    if (accepted) line += ": " + console_.words(say::kAllTests(report_.tests.size()));
    if (report_.failure) {
      line += ": " + console_.words(say::kOnTest(report_.tests.size(), report_.test_count,
                                                 report_.tests.back().recipe.name()));
    }
    console_.print(line + '\n');
  }

  void resources() {
    const bool cut_off = report_.tests.back().usage.stopped == process::Usage::Stopped::cpu;
    console_.paragraph(say::kWorstUse(
        fmt::format("{}{:.3f}", cut_off ? "> " : "", report_.worst_cpu_ms() / 1000),
        fmt::format("{:g}", report_.limits.seconds),
        fmt::format("{:.1f}", static_cast<double>(report_.worst_memory_kib()) / 1024),
        report_.limits.megabytes, report_.submission.language->id));
    if (report_.borderline()) console_.paragraph(say::kBorderline());
  }

  [[nodiscard]] Lines column(const Phrase& title, std::string_view text) const {
    Lines lines = first_lines(text, 16, 44);
    const std::string heading = console_.words(title());
    lines.insert(lines.begin(), {heading, repeated("─", display_width(heading))});
    return lines;
  }

  void counterexample(const judge::Attempt& failure) {
    speak(report_.minimal ? say::kSmallestInput() : say::kSmallerInput());
    const Lines columns = side_by_side(
        {column(say::kColumnInput, failure.input), column(say::kColumnExpected, failure.expected),
         column(say::kColumnActual, failure.actual)},
        "    ");
    console_.print('\n' + indented(columns, "  "));
    if (report_.verdict == Verdict::re) {
      crash(failure);
    } else {
      const auto evidence = call_.problem->solving.evidence;
      speak(say::kWhy(failure.fault, evidence != nullptr ? evidence(failure.input) : Text{}));
    }
    if (report_.diagnosis) diagnosis(*report_.diagnosis);
    if (report_.verdict == Verdict::wa && !report_.diagnosis) speak(say::kUnknownMistake());
    if (!saved_ && failure.input.size() > kShortInput) {
      speak(say::kSaveToSee());
    } else if (report_.verdict == Verdict::wa) {
      suggest(say::kSeeSteps(), explain_command(failure.input));
    }
  }

  void crash(const judge::Attempt& failure) {
    const int signal = failure.usage.signal;
    speak(signal != 0 ? say::kKilledBy(signal, strsignal(signal))
                      : say::kExitedWith(failure.usage.exit_code));
    // Java names the fault at the top of its trace, and Python at the bottom.
    constexpr std::ptrdiff_t kEach = 8;
    Lines lines = first_lines(failure.errors, SIZE_MAX, 200);
    if (std::ssize(lines) > 2 * kEach + 1) {
      lines.insert(lines.erase(lines.begin() + kEach, lines.end() - kEach), "…");
    }
    console_.print(indented(lines, "  "));
  }

  void diagnosis(const judge::Diagnosis& found) {
    console_.print(
        '\n' + Console::styled(Style::warning, console_.words(say::kMistakeIs(found.id))) + '\n');
    console_.paragraph(found.hint);
    if (found.matches == 0) return;
    speak(say::kEvidence(found.matches, found.wrong_matches));
    std::vector<Lines> rows{{console_.words(say::kColumnExpected()),
                             console_.words(say::kColumnBoth()),
                             console_.words(say::kColumnInput())}};
    for (const judge::Attempt& example : found.examples) {
      rows.push_back({excerpt(on_one_line(example.expected, " / ")),
                      excerpt(on_one_line(example.actual, " / ")),
                      excerpt(on_one_line(example.input, " / "), 120)});
    }
    console_.print(indented(table(rows), "  "));
  }

  [[nodiscard]] std::string explain_command(const std::string& input) const {
    std::string command = call_.command_line("explain");
    if (saved_) {
      command += ' ' + shell_word((*saved_ / "input.txt").string());
    } else {
      command = fmt::format("echo {} | {}", shell_word(on_one_line(input, "  ")), command);
    }
    if (report_.diagnosis) command += fmt::format(" --mistake {}", report_.diagnosis->id);
    return command;
  }

  void limit_exceeded(const judge::TestResult& test) {
    const Testing& testing = call_.problem->testing;
    const Recipe& recipe = test.recipe;
    const bool slow = report_.verdict == Verdict::tle;
    const bool waited = slow && test.usage.cpu_ms < 500 * report_.limits.seconds;
    if (waited) speak(say::kWaited());
    const auto generator = std::ranges::find(testing.generators, recipe.kind, &Generator::kind);
    if (generator != testing.generators.end()) {
      suggest(say::kKindDefeats(recipe.kind, generator->defeats) + " " + say::kMakeInput(),
              fmt::format("{} --kind {} --size {} --seed {}", call_.command_line("gen"),
                          recipe.kind, recipe.size, recipe.seed));
    } else if (recipe.kind == kExampleKind) {
      suggest(say::kMakeInput(),
              fmt::format("{} --kind {}", call_.command_line("gen"), recipe.kind));
    }
    if (!slow || waited) return;
    speak(testing.slow_advice());
    const judge::SourceLanguage* faster =
        judge::language_named(report_.submission.language->faster);
    if (faster == nullptr || !process::find_on_path(faster->tool)) return;
    suggest(say::kTryFaster("PyPy"),
            fmt::format("{} {} --language {}", call_.command_line("judge"),
                        shell_word(report_.submission.source.string()), faster->id));
  }

  const Call& call_;
  Console& console_;
  const judge::Report& report_;
  std::optional<std::filesystem::path> saved_;
};

}  // namespace

Text verdict_name(Verdict verdict) {
  return verbatim(code_of(verdict)) + " " + say::kVerdicts[static_cast<std::size_t>(verdict)]();
}

std::string replay_command(const Call& call, const judge::Submission& submission,
                           const std::filesystem::path& saved) {
  std::string command = fmt::format("{} {} --language {} --input {}", call.command_line("judge"),
                                    shell_word(submission.source.string()), submission.language->id,
                                    shell_word((saved / "input.txt").string()));
  for (const char* name : {"time-limit", "memory-limit"}) {
    if (call.flags.has(name)) command += fmt::format(" --{} {}", name, *call.flags.text(name));
  }
  return call.flags.has("isolate") ? command + " --isolate" : command;
}

void tell(const Call& call, const judge::Report& report,
          const std::optional<std::filesystem::path>& saved) {
  Story(call, report, saved).tell();
}

}  // namespace tamsaek::cli
