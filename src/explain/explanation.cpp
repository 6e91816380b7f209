#include "explain/explanation.hpp"

#include <algorithm>

#include "explain/messages.hpp"
#include "problem/inputs.hpp"

namespace tamsaek::explain {
namespace {

MistakenRun telling_run(const Problem& problem, std::string_view input, const Mistake& mistake) {
  constexpr std::chrono::seconds kPatience{5};
  const std::string answer = answer_to(problem, input);
  Meter meter(Meter::Clock::now() + kPatience);
  std::optional<MistakenRun> harmless;
  try {
    for (int variant = 0; variant < mistake.variants; ++variant) {
      MistakenRun run{mistake.id, variant,
                      problem.diagnosing.run(input, mistake.id, variant, meter)};
      if (problem.solving.check(input, answer, run.output)) return run;
      if (!harmless) harmless = run;
    }
  } catch (const Meter::Spent&) {
    if (!harmless) throw Error(Exit::gave_up, say::kTooLarge());
  }
  return *harmless;
}

Tree run_as_json(const Trace& trace, Language language) {
  Tree steps = Tree::array();
  for (const Step& step : trace.steps) {
    steps.push_back(
        {{"caption", step.caption.in(language)}, {"line", step.line}, {"state", step.state}});
  }
  return {{"scene", trace.scene},
          {"steps", steps},
          {"output", trace.output},
          {"truncated", trace.truncated}};
}

}  // namespace

Text Explanation::title_of(std::size_t run) const {
  return run == 0 ? say::kRightRun() : say::kMistakenRun(mistake->name);
}

Text Explanation::hint() const {
  return parting ? mistake->hint() : say::kNeverPart() + " " + mistake->hint();
}

Explanation explain(const Problem& problem, std::string_view input, TraceRequest request,
                    const Mistake* mistake) {
  Explanation explanation{problem, {}, mistake, std::nullopt};
  if (mistake != nullptr) request.mistake = telling_run(problem, input, *mistake);
  explanation.runs.push_back(problem.explaining.trace(input, request));
  if (mistake == nullptr) return explanation;

  request.makes_it = true;
  const auto& wrong = explanation.runs.emplace_back(problem.explaining.trace(input, request)).steps;
  const auto& right = explanation.runs[0].steps;
  const auto [ours, theirs] = std::ranges::mismatch(right, wrong, [](const Step& a, const Step& b) {
    return a.line == b.line && a.state == b.state;
  });
  if (ours != right.end() || theirs != wrong.end()) explanation.parting = ours - right.begin();
  return explanation;
}

Tree as_json(const Explanation& explanation, Language language) {
  Tree json = run_as_json(explanation.runs[0], language);
  for (const Phrase& line : explanation.problem.explaining.pseudocode) {
    json["pseudocode"].push_back(line().in(language));
  }
  if (explanation.mistake == nullptr) return json;
  json["mistake"] = run_as_json(explanation.runs[1], language);
  json["mistake"].update({{"id", explanation.mistake->id},
                          {"name", explanation.mistake->name().in(language)},
                          {"hint", explanation.mistake->hint().in(language)},
                          {"parts_at", explanation.parting ? Tree(*explanation.parting) : Tree()}});
  return json;
}

Text beginning_of(const std::string& output) {
  constexpr std::ptrdiff_t kMostLines = 20;
  const std::ptrdiff_t lines = std::ranges::count(output, '\n');
  if (lines <= kMostLines) return verbatim(output);
  std::size_t end = 0;
  for (int line = 0; line < kMostLines; ++line) end = output.find('\n', end) + 1;
  return verbatim(output.substr(0, end)) + say::kMoreOutput(grouped(lines)) + "\n";
}

}  // namespace tamsaek::explain
