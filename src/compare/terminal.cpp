#include <algorithm>
#include <array>
#include <cmath>

#include "compare/compare.hpp"
#include "compare/messages.hpp"

namespace tamsaek::compare {
namespace {

std::string bar(double share, std::size_t longest) {
  constexpr std::array kEighths{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const auto eighths =
      std::max<std::size_t>(1, std::lround(share * static_cast<double>(8 * longest)));
  return repeated("█", eighths / 8) + kEighths[eighths % 8];
}

}  // namespace

std::string for_terminal(const Problem& problem, const std::vector<Measurement>& measurements,
                         Language language, std::size_t width) {
  const std::size_t longest = width >= 100 ? 18 : 10;
  std::vector<Lines> figures{
      {say::kApproach().in(language), say::kTime().in(language), "", say::kWork().in(language)}};
  std::vector<Lines> sentences;
  for (const Measurement& measurement : measurements) {
    const std::string name(measurement.approach->name);
    const Figure time = time_figure(measurement, measurements);
    const Figure work = work_figure(measurement, measurements);
    figures.push_back({name, time.text, bar(time.share, longest), work.text,
                       bar(work.share, longest),
                       remark_on(measurement, measurements).in(language)});
    const Lines lines = wrap(measurement.approach->buys().in(language), width - 18);
    for (const std::string& line : lines)
      sentences.push_back({&line == lines.data() ? name : "", line});
  }
  return indented(table(figures, "<><>")) + '\n' +
         indented(
             wrap((outcome(measurements) + " " + conclusion(problem, measurements)).in(language),
                  width)) +
         '\n' + indented(table(sentences));
}

}  // namespace tamsaek::compare
