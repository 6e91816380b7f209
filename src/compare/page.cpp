#include "base/formatted.hpp"
#include "compare/messages.hpp"
#include "compare/plot.hpp"

namespace tamsaek::compare {
namespace {

using page::words;

std::string bar(const Figure& figure, bool finished) {
  return formatted(R"(<div class="measure{}">{}<i style="width: {:.1f}%"></i></div>)",
                   finished ? "" : " unfinished", page::escaped(figure.text), 100 * figure.share);
}

std::string rows_of(const std::vector<Measurement>& measurements) {
  std::string rows =
      formatted(R"(<div class="approach heading"><div>{}</div><div>{}</div><div>{}</div></div>)",
                words(say::kApproach()), words(say::kTime()), words(say::kWork()));
  for (const Measurement& one : measurements) {
    rows += formatted(
        R"(<div class="approach{}"><div><b>{}</b> <em>{}</em><p class="note">{}</p></div>{}{}</div>)",
        &one == fastest(measurements) ? " winner" : "", one.approach->name,
        words(remark_on(one, measurements)), words(one.approach->buys()),
        bar(time_figure(one, measurements), one.finished),
        bar(work_figure(one, measurements), one.finished));
  }
  return rows;
}

}  // namespace

std::string as_page(const Problem& problem, const Case& input,
                    const std::vector<Measurement>& measurements, const Growth& growth,
                    const page::Heading& heading) {
  const Comparison& comparison = *problem.comparison;
  const std::string body =
      formatted(R"(<main class="report">
<section class="card"><p id="winner">{}</p><p>{}</p></section>
<section class="card">{}<p class="note">{}</p></section>
<section class="card"><h2>{}</h2>{}<p class="note">{}</p></section>
</main>)",
                words(outcome(measurements)), words(description_of(input)), rows_of(measurements),
                words(conclusion(problem, measurements)), words(say::kPlotTitle()),
                plot(comparison, growth), words(say::kPlotNote(comparison.kind)));
  return page::document(say::kTitle(problem.facts.title), heading, body, {"report.css"});
}

}  // namespace tamsaek::compare
