#include "cli/judge/story.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "cli/judge/columns.hpp"
#include "cli/judge/messages.hpp"
#include "judge/messages.hpp"
#include "judge/shrink.hpp"
#include "process/isolation.hpp"

namespace tamsaek::cli {
namespace {

using judge::Verdict;
using Stopped = process::Usage::Stopped;

constexpr std::size_t kShortInput = 400;

std::string on_one_line(std::string_view text, std::string_view between) {
  return joined(split(text, "\r\n"), between);
}

/// The call again, for one submission, with the flags that decide a verdict.
std::string command_for(const Call& call, const judge::Submission& submission) {
  std::string command = formatted("{} {} --language {}", call.command_line(call.command),
                                  shell_path(submission.source), submission.language->id);
  for (const char* name : {"against", "format", "gen", "validator", "checker", "tolerance",
                           "time-limit", "memory-limit"}) {
    if (const auto value = call.flags.text(name))
      command += formatted(" --{} {}", name, shell_word(*value));
  }
  return call.flags.has("isolate") ? command + " --isolate" : command;
}

class Story {
 public:
  Story(const Call& call, const judge::Report& report, std::optional<std::filesystem::path> saved)
      : call_(call), console_(call.console), report_(report), saved_(std::move(saved)) {}

  void tell() {
    headline();
    if (report_.verdict != Verdict::ce) resources();
    if (report_.coverage) console_.paragraph(*report_.coverage);
    for (const Text& cause : report_.causes) speak(cause);
    for (const judge::Finding& finding : report_.findings) speak(finding.message);
    if (const std::string said = console_.words(report_.compiler_output); !said.empty()) {
      console_.print('\n' + said);
    }
    if (report_.failure) failure(*report_.failure);
    for (const Text& note : report_.notes) speak(say::kNote(note));
    if (!saved_) return;
    suggest(say::kSavedReplay(printable(saved_->parent_path().string())),
            replay_command(call_, report_.submission, *saved_));
  }

 private:
  [[nodiscard]] bool is_search() const { return !call_.names_problem(); }

  void speak(const Text& text) {
    console_.print("\n");
    console_.paragraph(text);
  }

  void suggest(const Text& lead, const std::string& command) {
    speak(lead);
    console_.print("  " + Console::styled(Style::bold, command) + '\n');
  }

  void headline() {
    const bool accepted = report_.verdict == Verdict::ac;
    std::string line = Console::styled(accepted ? Style::good : Style::bad,
                                       console_.words(verdict_name(report_.verdict)));
    if (accepted) line += ": " + console_.words(say::kAllTests(report_.tests.size()));
    if (report_.failure) {
      line += ": " + console_.words(
                         is_search() ? say::kOnInput(report_.tests.size())
                                     : say::kOnTest(report_.tests.size(), report_.test_count,
                                                    printable(report_.tests.back().recipe.name())));
    }
    console_.print(line + '\n');
  }

  void resources() {
    const auto megabytes = [](std::uint64_t kib) {
      return formatted("{:.1f}", static_cast<double>(kib) / 1024);
    };
    const std::string limit = formatted("{:g}", report_.limits.seconds);
    const std::string_view language = report_.submission.language->id;
    if (report_.was_stopped()) {
      const process::Usage& usage = report_.tests.back().usage;
      const double milliseconds = usage.stopped == Stopped::wall ? usage.wall_ms : usage.cpu_ms;
      console_.paragraph(say::kStoppedAfter(formatted("{:.2f}", milliseconds / 1000),
                                            megabytes(usage.memory_kib), limit,
                                            report_.limits.megabytes, language));
      return;
    }
    console_.paragraph(say::kWorstUse(formatted("{:.3f}", report_.worst_cpu_ms() / 1000), limit,
                                      megabytes(report_.worst_memory_kib()),
                                      report_.limits.megabytes, language));
    if (report_.borderline()) console_.paragraph(say::kBorderline());
  }

  void failure(const judge::Attempt& attempt) {
    const bool input_matters = !report_.fails_on_any_input && report_.repeats;
    const bool shows_input = input_matters && report_.has_counterexample();
    if (shows_input) counterexample(attempt);
    if (report_.verdict == Verdict::re && report_.causes.empty()) {
      speak(judge::say::ending_of(attempt.usage));
    }
    standard_error(attempt.errors);
    if (shows_input) advice(attempt);
    if (input_matters && !shows_input) limit_exceeded(report_.tests.back());
  }

  void counterexample(const judge::Attempt& failure) {
    const Problem& problem = call_.problem();
    const bool is_as_given = judge::why_not_shrunk(problem).has_value();
    speak(report_.minimal ? say::kSmallestInput()
          : is_as_given   ? say::kFailingInput()
                          : say::kSmallerInput());
    console_.print('\n' + indented(columns_of(problem, failure, console_.language()), "  "));
    if (report_.verdict != Verdict::wa || !failure.uncaught.empty()) return;
    speak(say::kWhy(failure.fault, problem.evidence
                                       ? problem.evidence(case_of(problem, failure.input).values)
                                       : Text{}));
  }

  void advice(const judge::Attempt& failure) {
    if (report_.diagnosis) diagnosis(*report_.diagnosis);
    if (report_.mistakes_ruled_out) speak(say::kUnknownMistake());
    if (!saved_ && failure.input.size() > kShortInput) {
      speak(say::kSaveToSee());
    } else if (report_.verdict == Verdict::wa && failure.uncaught.empty() &&
               !call_.problem().pseudocode.empty()) {
      suggest(say::kSeeSteps(), explain_command(failure.input));
    }
  }

  void standard_error(const std::string& errors) {
    if (split(errors).empty()) return;
    speak(say::kStandardError());
    // Java names the fault at the top of its trace, and Python at the bottom.
    constexpr std::ptrdiff_t kEach = 8;
    Lines lines = first_lines(errors, SIZE_MAX, 200, console_.language());
    if (std::ssize(lines) > 2 * kEach + 1) {
      lines.insert(lines.erase(lines.begin() + kEach, lines.end() - kEach), "…");
    }
    console_.print(indented(lines, "  "));
  }

  void diagnosis(const judge::Diagnosis& found) {
    console_.print(
        '\n' +
        Console::styled(Style::warning, console_.words(say::kMistakeIs(found.name, found.id))) +
        '\n');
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
      command += ' ' + shell_path(*saved_);
    } else {
      command = formatted("echo {} | {}", shell_word(on_one_line(input, "  ")), command);
    }
    if (report_.diagnosis) command += formatted(" --mistake {}", report_.diagnosis->id);
    return command;
  }

  void tell_input(const Recipe& recipe, bool waited) {
    const Generator* generator = generator_of(call_.problem(), recipe);
    if (is_search()) {
      const Lines start = first_lines(report_.failure->input, 8, 80, console_.language());
      speak(say::kFailingInput());
      console_.print(indented(start, "  "));
      if (!saved_ && report_.failure->input.size() > kShortInput) speak(say::kSaveToSee());
    } else if (generator != nullptr) {
      const bool is_built = !waited && !generator->print && recipe.kind != kFormatKind;
      suggest(
          is_built ? say::kKindDefeats(recipe.kind, generator->defeats) + " " + say::kMakeInput()
                   : say::kMakeInput(),
          formatted("{} --kind {}{} --seed {}", call_.command_line("gen"), shell_word(recipe.kind),
                    recipe.size == 0 ? "" : formatted(" --size {}", recipe.size), recipe.seed));
    } else if (recipe.stored == nullptr && recipe.kind == kExampleKind) {
      suggest(say::kMakeInput(), formatted("{} --kind {}", call_.command_line("gen"), recipe.kind));
    }
  }

  void limit_exceeded(const judge::TestResult& test) {
    const Problem& problem = call_.problem();
    const Recipe& recipe = test.recipe;
    const bool slow = report_.verdict == Verdict::tle;
    const bool waited = slow && test.usage.stopped == Stopped::wall;
    if (waited) speak(problem.interactor ? say::kDidNotFlush() : say::kWaited());
    tell_input(recipe, waited);
    if (!slow || waited) return;
    if (recipe.stored == nullptr && recipe.kind == kExampleKind)
      return speak(say::kEvenTheExample());
    if (!problem.slow_advice.en.empty()) speak(problem.slow_advice);
    const judge::SourceLanguage* faster =
        judge::language_named(report_.submission.language->faster);
    if (faster == nullptr || !process::find_on_path(faster->tool)) return;
    suggest(say::kTryPyPy(), command_for(call_, {report_.submission.source, faster}));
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
                           const std::filesystem::path& input) {
  return formatted("{} --input {}", command_for(call, submission), shell_path(input));
}

void tell(const Call& call, const judge::Report& report,
          const std::optional<std::filesystem::path>& saved) {
  Story(call, report, saved).tell();
}

}  // namespace tamsaek::cli
