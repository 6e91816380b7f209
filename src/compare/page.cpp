#include "page/page.hpp"

#include <algorithm>
#include <cmath>

#include "base/formatted.hpp"
#include "compare/compare.hpp"
#include "compare/messages.hpp"

namespace tamsaek::compare {
namespace {

/// One line of the plot, for all the approaches that do this work.
struct Series {
  Lines names;
  std::vector<std::uint64_t> works;
};

std::vector<Series> merged(const Problem& problem, const Growth& growth) {
  std::vector<Series> all;
  for (std::size_t i = 0; i < growth.size(); ++i) {
    if (growth[i].empty()) continue;
    const auto same = std::ranges::find_if(all, [&](const Series& series) {
      const auto [ours, theirs] = std::ranges::mismatch(series.works, growth[i]);
      return ours == series.works.end() || theirs == growth[i].end();
    });
    Series& series = same != all.end() ? *same : all.emplace_back();
    series.names.emplace_back(problem.comparing.approaches[i].name);
    if (growth[i].size() > series.works.size()) series.works = growth[i];
  }
  return all;
}

class Plot {
 public:
  Plot(std::span<const int> sizes, std::vector<Series> all) : sizes_(sizes), all_(std::move(all)) {
    for (const Series& series : all_) {
      decades_ = std::max(decades_, std::ceil(std::log10(std::ranges::max(series.works) + 1)));
    }
  }

  [[nodiscard]] std::string html() const {
    std::string lines;
    std::string legend;
    for (std::size_t i = 0; i < all_.size(); ++i) {
      lines += line(all_[i], i);
      legend += formatted(R"html(<li style="--hue: var(--hue{})"><b>{}</b> {}</li>)html", i, i + 1,
                          joined(all_[i].names, ", "));
    }
    return formatted(
        R"(<svg class="plot" role="img" viewBox="0 0 680 380">{}{}</svg><ul class="legend">{}</ul>)",
        axes(), lines, legend);
  }

 private:
  static constexpr double kLeft = 80;
  static constexpr double kRight = 630;
  static constexpr double kTop = 20;
  static constexpr double kBottom = 340;

  [[nodiscard]] double x_of(double size) const {
    const double first = sizes_.front();
    return kLeft + (kRight - kLeft) * std::log(size / first) / std::log(sizes_.back() / first);
  }
  [[nodiscard]] double y_of(double work) const {
    return kBottom - (kBottom - kTop) * std::log10(std::max(work, 1.0)) / decades_;
  }

  [[nodiscard]] std::string axes() const {
    std::string svg;
    for (int decade = 0; decade <= decades_; ++decade) {
      const double y = y_of(std::pow(10, decade));
      svg += formatted(
          R"(<path class="guide" d="M{0} {1:.1f}H{2}"/><text class="end quiet" x="{3}" y="{1:.1f}">)"
          R"(10<tspan dy="-5" font-size="75%">{4}</tspan></text>)",
          kLeft, y, kRight, kLeft - 20, decade);
    }
    for (const int size : sizes_) {
      svg += formatted(R"(<text class="quiet" x="{:.1f}" y="{}">{}</text>)", x_of(size),
                       kBottom + 26, grouped(size));
    }
    return svg;
  }

  // Each point bears its line's number, so that the lines differ by more than colour.
  [[nodiscard]] std::string line(const Series& series, std::size_t index) const {
    std::string points;
    std::string dots;
    for (std::size_t i = 0; i < series.works.size(); ++i) {
      const double x = x_of(sizes_[i]);
      const double y = y_of(static_cast<double>(series.works[i]));
      points += formatted("{:.1f},{:.1f} ", x, y);
      dots += formatted(
          R"svg(<g transform="translate({:.1f} {:.1f})"><title>{}</title><circle r="8"/>)svg"
          R"(<text font-size="11">{}</text></g>)",
          x, y, grouped(series.works[i]), index + 1);
    }
    return formatted(
        R"svg(<g class="series" style="--hue: var(--hue{})"><polyline points="{}"/>{}</g>)svg",
        index, points, dots);
  }

  std::span<const int> sizes_;
  std::vector<Series> all_;
  double decades_ = 1;
};

std::string bar(const Figure& figure, bool finished) {
  return formatted(R"(<div class="measure{}">{}<i style="width: {:.1f}%"></i></div>)",
                   finished ? "" : " unfinished", page::escaped(figure.text), 100 * figure.share);
}

}  // namespace

std::string as_page(const Problem& problem, const std::vector<Measurement>& measurements,
                    const Growth& growth, Language language, const std::string& input_name) {
  const auto words = [&](const Text& text) { return page::escaped(text.in(language)); };
  std::string rows =
      formatted(R"(<div class="approach heading"><div>{}</div><div>{}</div><div>{}</div></div>)",
                words(say::kApproach()), words(say::kTime()), words(say::kWork()));
  for (const Measurement& one : measurements) {
    rows += formatted(
        R"(<div class="approach"><div><b>{}</b> <em>{}</em><p class="note">{}</p></div>{}{}</div>)",
        one.approach->name, words(remark_on(one)), words(one.approach->buys()),
        bar(time_figure(one, measurements), one.finished),
        bar(work_figure(one, measurements), one.finished));
  }
  const Text title = say::kTitle(problem.facts.title);
  const std::string body = formatted(
      R"(<header><h1>{} <small>{}</small></h1></header>
<main class="report">
<section class="card">{}<p>{}</p></section>
<section class="card"><h2>{}</h2>{}<p class="note">{}</p></section>
</main>
)",
      words(title), page::escaped(input_name), rows, words(conclusion(problem, measurements)),
      words(say::kPlotTitle()), Plot(problem.comparing.plot_sizes, merged(problem, growth)).html(),
      words(say::kPlotNote(problem.comparing.kind, problem.testing.size_means)));
  return page::document(language, title.in(language), body);
}

}  // namespace tamsaek::compare
