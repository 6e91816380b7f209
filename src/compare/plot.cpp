// Places are percentages and the labels are HTML, so that they keep their size on any screen.

#include "compare/plot.hpp"

#include <algorithm>
#include <cmath>

#include "base/formatted.hpp"
#include "compare/messages.hpp"

namespace tamsaek::compare {
namespace {

/// One line of the plot, for all the approaches that do this work.
struct Series {
  Lines names;
  std::vector<std::uint64_t> works;
};

std::vector<Series> merged(const Comparison& comparison, const Growth& growth) {
  std::vector<Series> all;
  for (std::size_t i = 0; i < growth.size(); ++i) {
    if (growth[i].empty()) continue;
    const auto same = std::ranges::find_if(all, [&](const Series& series) {
      const auto [ours, theirs] = std::ranges::mismatch(series.works, growth[i]);
      return ours == series.works.end() || theirs == growth[i].end();
    });
    Series& series = same != all.end() ? *same : all.emplace_back();
    series.names.emplace_back(comparison.approaches[i].name);
    if (growth[i].size() > series.works.size()) series.works = growth[i];
  }
  return all;
}

std::string label(std::string_view kind, double x, double y, std::string_view html,
                  std::string_view style = "") {
  return formatted(R"(<span class="{}" style="left: {:.1f}%; top: {:.1f}%; {}">{}</span>)", kind, x,
                   y, style, html);
}

std::string hue(std::size_t index) { return formatted("--hue: var(--hue{})", index); }

class Plot {
 public:
  Plot(std::span<const int> sizes, std::vector<Series> all) : sizes_(sizes), all_(std::move(all)) {
    for (const Series& series : all_) {
      decades_ = std::max(decades_, std::ceil(std::log10(std::ranges::max(series.works) + 1)));
    }
  }

  [[nodiscard]] std::string html() const {
    std::string shapes;
    std::string labels;
    for (int decade = 0; decade <= decades_; ++decade) {
      const double y = y_of(std::pow(10, decade));
      shapes += formatted(R"(<path class="guide" d="M0 {:.1f}H100"/>)", y);
      labels += label("tick up", 0, y, formatted("10<sup>{}</sup>", decade));
    }
    for (const int size : sizes_) labels += label("tick across", x_of(size), 100, grouped(size));
    for (std::size_t i = 0; i < all_.size(); ++i) shapes += line(i);
    return formatted(
        R"(<div class="plot"><svg role="img" viewBox="0 0 100 100" preserveAspectRatio="none">{}</svg>{}{}</div>)",
        shapes, labels, end_labels());
  }

  [[nodiscard]] std::string legend() const {
    std::string entries;
    for (std::size_t i = 0; i < all_.size(); ++i) {
      entries += formatted(R"(<li style="{}"><b>{}</b> {}</li>)", hue(i), i + 1,
                           joined(all_[i].names, ", "));
    }
    return formatted(R"(<ul class="legend">{}</ul>)", entries);
  }

 private:
  [[nodiscard]] double x_of(double size) const {
    const double first = sizes_.front();
    return 100 * std::log(size / first) / std::log(sizes_.back() / first);
  }
  [[nodiscard]] double y_of(double work) const {
    return 100 - 100 * std::log10(std::max(work, 1.0)) / decades_;
  }

  [[nodiscard]] std::string line(std::size_t index) const {
    std::string points;
    std::string dots;
    for (std::size_t i = 0; const std::uint64_t work : all_[index].works) {
      const std::string point =
          formatted("{:.1f},{:.1f} ", x_of(sizes_[i++]), y_of(static_cast<double>(work)));
      points += point;
      dots += formatted(R"(<path d="M{}h0"><title>{}</title></path>)", point, grouped(work));
    }
    return formatted(R"(<g class="series" style="{}"><polyline points="{}"/>{}</g>)", hue(index),
                     points, dots);
  }

  // Each line ends in its number, so that lines differ by more than colour. Numbers that would
  // overlap are moved apart.
  [[nodiscard]] std::string end_labels() const {
    constexpr double kApart = 7;
    std::vector<std::tuple<std::size_t, double, std::size_t>> ends;
    for (std::size_t i = 0; i < all_.size(); ++i) {
      ends.emplace_back(all_[i].works.size() - 1, y_of(static_cast<double>(all_[i].works.back())),
                        i);
    }
    std::sort(ends.begin(), ends.end());
    std::string labels;
    for (std::size_t i = 0; i < ends.size(); ++i) {
      auto& [size, y, series] = ends[i];
      if (i > 0 && std::get<0>(ends[i - 1]) == size)
        y = std::max(y, std::get<1>(ends[i - 1]) + kApart);
      labels += label("end", x_of(sizes_[size]), y, std::to_string(series + 1), hue(series));
    }
    return labels;
  }

  std::span<const int> sizes_;
  std::vector<Series> all_;
  double decades_ = 1;
};

}  // namespace

std::string plot(const Comparison& comparison, const Growth& growth) {
  const Plot drawing(comparison.plot_sizes, merged(comparison, growth));
  return formatted(
      R"(<figure><p class="axis up">↑ {}</p>{}<p class="axis across">{} →</p>{}</figure>)",
      page::words(say::kWorkAxis(comparison.work_means)), drawing.html(),
      page::words(say::kSizeAxis(comparison.plot_size_means)), drawing.legend());
}

}  // namespace tamsaek::compare
