// `list` and `show`.

#include <array>

#include "base/formatted.hpp"
#include "base/json.hpp"
#include "cli/command.hpp"
#include "cli/judge/columns.hpp"
#include "cli/messages.hpp"
#include "problem/messages.hpp"
#include "problem/recipes.hpp"
#include "problem/statement.hpp"

namespace tamsaek::cli {
namespace {

Json seconds_as_json(double seconds) {
  const auto whole = static_cast<int>(seconds);
  return whole == seconds ? Json(whole) : Json(seconds);
}

Exit list(const Call& call) {
  Console& console = call.console;
  std::vector<Lines> rows;
  Json entries = Json::array();
  for (const BuiltIn& problem : call.problems) {
    const Facts facts = problem.facts();
    rows.push_back({facts.id, formatted("BOJ {}", facts.boj), console.words(facts.title),
                    console.words(facts.summary)});
    entries.push(Json::object({{"id", facts.id},
                               {"boj", facts.boj},
                               {"title", console.words(facts.title)},
                               {"summary", console.words(facts.summary)},
                               {"time_limit_s", seconds_as_json(facts.seconds)},
                               {"memory_limit_mb", facts.megabytes}}));
  }
  if (call.flags.has("json")) {
    console.print(Json::object({{"problems", entries}}).text() + '\n');
  } else {
    console.print(indented(table(rows)));
  }
  return Exit::done;
}

void heading(Console& console, const std::string& title) {
  console.print('\n' + Console::styled(Style::bold, title) + '\n');
}

void print_statement(Console& console, const Statement& statement) {
  using Kind = Statement::Block::Kind;
  Kind last = Kind::paragraph;
  for (const auto& [kind, text] : statement.blocks()) {
    const bool follows_on = last == Kind::heading || (last == Kind::item && kind == Kind::item);
    if (kind != Kind::heading && !follows_on) console.print("\n");
    if (kind == Kind::heading) heading(console, text);
    if (kind == Kind::code) console.print(text);
    if (kind == Kind::paragraph || kind == Kind::item)
      console.paragraph(verbatim((kind == Kind::item ? "- " : "") + text));
    last = kind;
  }
}

void print_samples(Console& console, const Problem& problem) {
  constexpr std::size_t kMostSamples = 5;
  const auto print = [&](const Phrase& title, std::string_view text) {
    heading(console, console.words(title()));
    console.print(indented(first_lines(text, 60, 400, console.language())));
  };
  const std::vector<Recipe> samples = samples_of(problem);
  for (const Recipe& sample : std::span(samples).first(std::min(kMostSamples, samples.size()))) {
    const Case input = generate(problem, sample);
    print(tamsaek::say::kExampleInput, input.text);
    print(tamsaek::say::kExampleOutput, answer_to(problem, input, sample));
  }
}

Exit show(const Call& call) {
  Console& console = call.console;
  const Problem& problem = call.problem();
  const Facts& facts = problem.facts;
  const std::string source =
      facts.boj == 0
          ? ""
          : formatted(" (BOJ {} {})", facts.boj, facts.aliases.empty() ? "" : facts.aliases[0]);
  console.print(Console::styled(Style::bold, printable(console.words(facts.title))) +
                printable(source) + '\n');
  print_statement(console, Statement(problem, console.language()));
  console.print("\n");
  console.paragraph(facts.seconds == 0
                        ? say::kDerivedTime(facts.megabytes)
                        : say::kTimeAndMemory(formatted("{}", facts.seconds), facts.megabytes));
  if (problem.engine != nullptr) console.paragraph(say::kSolveAccepts(problem.engine->limits));
  if (!problem.stored.empty()) console.paragraph(say::kStoredTests(grouped(problem.stored.size())));
  if (!problem.interactor) print_samples(console, problem);
  return Exit::done;
}

constexpr std::array kShowFlags{kIsolateFlag};
constexpr std::array kListFlags{kJsonFlag};

}  // namespace

extern constexpr Command kList{"list", "", {"list the problems", "문제 목록"}, kListFlags, list};
extern constexpr Command kShow{"show",
                               "PROBLEM",
                               {"the statement, limits and an example", "문제 설명, 제한, 예제"},
                               kShowFlags,
                               show};

}  // namespace tamsaek::cli
