#include "page/page.hpp"

#include "base/formatted.hpp"
#include "explain/explanation.hpp"
#include "explain/messages.hpp"
#include "problem/inputs.hpp"

namespace tamsaek::explain {
namespace {

Tree both(const Text& text) { return {{"en", text.en}, {"ko", text.ko}}; }

/// PageData in page/view.d.ts.
Tree page_data(const Explanation& explanation, const std::string& input_name) {
  const Explaining& explaining = explanation.problem.explaining;
  const bool compares = explanation.mistake != nullptr;
  Tree data{{"title", both(explanation.problem.facts.title())},
            {"input", input_name},
            {"hint", compares ? both(explanation.hint()) : Tree()},
            {"parting", explanation.parting ? Tree(*explanation.parting) : Tree()}};
  for (const Phrase& line : explaining.pseudocode) data["pseudocode"].push_back(both(line()));
  for (const auto labels : {std::span<const Label>(say::kPlayerLabels), explaining.labels}) {
    for (const Label& label : labels) data["labels"][std::string(label.key)] = both(label.words());
  }
  for (std::size_t run = 0; run < explanation.runs.size(); ++run) {
    const Trace& trace = explanation.runs[run];
    Tree steps = Tree::array();
    for (const Step& step : trace.steps) {
      steps.push_back(
          {{"caption", both(step.caption)}, {"line", step.line}, {"state", step.state}});
    }
    data["runs"].push_back({{"title", compares ? both(explanation.title_of(run)) : Tree()},
                            {"scene", trace.scene},
                            {"steps", std::move(steps)},
                            {"output", both(beginning_of(trace.output))},
                            {"truncated", trace.truncated}});
  }
  return data;
}

// With no '<' in it, nothing in the data can end its script element.
std::string inert(const Tree& data) {
  std::string text;
  for (const char letter : data.dump()) {
    text += letter == '<' ? std::string_view("\\u003c") : std::string_view(&letter, 1);
  }
  return text;
}

}  // namespace

std::string as_page(const Explanation& explanation, Language language,
                    const std::string& input_name) {
  const Problem& problem = explanation.problem;
  const std::string body =
      formatted(R"({}<script type="application/json" id="data">{}</script>
<script type="module">
{}</script>
<script type="module">
{}</script>
)",
                page::asset("player.html"), inert(page_data(explanation, input_name)),
                embedded(problem.files, "draw.js"), page::asset("player.js"));
  return page::document(language, problem.facts.title().in(language) + " · tamsaek", body);
}

}  // namespace tamsaek::explain
