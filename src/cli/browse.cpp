// `list` and `show`.

#include <array>

#include "base/formatted.hpp"
#include "base/json.hpp"
#include "cli/command.hpp"
#include "cli/messages.hpp"
#include "problem/headings.hpp"
#include "problem/inputs.hpp"

namespace tamsaek::cli {
namespace {

Exit list(const Call& call) {
  Console& console = call.console;
  std::vector<Lines> rows;
  Json entries = Json::array();
  for (const Problem* problem : call.problems) {
    const Facts& facts = problem->facts;
    rows.push_back({std::string(facts.id), formatted("BOJ {}", facts.boj),
                    console.words(facts.title()), console.words(facts.summary())});
    entries.push(Json::object({{"id", facts.id},
                               {"boj", facts.boj},
                               {"title", console.words(facts.title())},
                               {"summary", console.words(facts.summary())},
                               {"time_limit_s", facts.seconds},
                               {"memory_limit_mb", facts.megabytes}}));
  }
  if (call.flags.has("json")) {
    console.print(Json::object({{"problems", entries}}).text() + '\n');
  } else {
    console.print(indented(table(rows)));
  }
  return Exit::done;
}

Exit show(const Call& call) {
  Console& console = call.console;
  const Facts& facts = call.problem->facts;
  const auto heading = [&](const Text& title) {
    console.print('\n' + Console::styled(Style::bold, console.words(title)) + '\n');
  };
  console.print(Console::styled(Style::bold, console.words(facts.title())) +
                formatted(" (BOJ {} {})\n\n", facts.boj, facts.boj_title));
  console.paragraph(facts.story());
  heading(tamsaek::say::kInput());
  console.paragraph(facts.input());
  heading(tamsaek::say::kOutput());
  console.paragraph(facts.output());
  heading(tamsaek::say::kLimits());
  console.paragraph(facts.limits() + " " + say::kTimeAndMemory(facts.seconds, facts.megabytes));
  console.paragraph(say::kSolveAccepts(facts.wide_limits));
  heading(tamsaek::say::kExampleInput());
  console.print(facts.example);
  heading(tamsaek::say::kExampleOutput());
  console.print(answer_to(*call.problem, facts.example));
  return Exit::done;
}

constexpr std::array kListFlags{kJsonFlag};

}  // namespace

extern constexpr Command kList{"list", "", {"list the problems", "문제 목록"}, kListFlags, list};
extern constexpr Command kShow{
    "show", "PROBLEM", {"the statement, limits and an example", "문제 설명, 제한, 예제"}, {}, show};

}  // namespace tamsaek::cli
