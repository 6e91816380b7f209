#include "compare/compare.hpp"

#include <algorithm>
#include <ctime>
#include <optional>

#include "base/formatted.hpp"
#include "compare/messages.hpp"
#include "problem/inputs.hpp"

namespace tamsaek::compare {
namespace {

constexpr double kSecondsPerPlotPoint = 0.5;

/// Fills in all but `agrees`, and returns the output if it finished.
std::optional<std::string> run(std::string_view input, double seconds, Measurement& measurement) {
  using namespace std::chrono;
  Meter meter(Meter::Clock::now() + duration_cast<nanoseconds>(duration<double>(seconds)));
  const std::clock_t start = std::clock();
  std::optional<std::string> output;
  try {
    output = measurement.approach->run(input, meter);
  } catch (const Meter::Spent&) {
    output.reset();
  }
  measurement.cpu_ms = 1000 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  measurement.finished = output.has_value();
  measurement.work = meter.work();
  return output;
}

template <class Number>
double share_of(const Measurement& one, const std::vector<Measurement>& all,
                Number Measurement::*field) {
  const auto most = static_cast<double>(std::ranges::max(all, {}, field).*field);
  return most > 0 ? static_cast<double>(one.*field) / most : 0;
}

}  // namespace

std::vector<Measurement> measure(const Problem& problem, std::string_view input, double seconds,
                                 const OnStart& on_start) {
  std::optional<std::string> answer;  // not worked out if nothing finishes
  std::vector<Measurement> measurements;
  for (const Approach& approach : problem.comparing.approaches) {
    on_start(approach);
    Measurement& measurement = measurements.emplace_back(Measurement{&approach});
    const std::optional<std::string> output = run(input, seconds, measurement);
    if (!output) continue;
    if (!answer) answer = answer_to(problem, input);
    measurement.agrees = !problem.solving.check(input, *answer, *output);
  }
  return measurements;
}

Growth measure_growth(const Problem& problem, const OnStart& on_start) {
  Growth growth;
  for (const Approach& approach : problem.comparing.approaches) {
    on_start(approach);
    std::vector<std::uint64_t>& works = growth.emplace_back();
    for (const int size : problem.comparing.plot_sizes) {
      Measurement measurement{&approach};
      if (!run(generate(problem, {problem.comparing.kind, size, 1}), kSecondsPerPlotPoint,
               measurement))
        break;
      works.push_back(measurement.work);
    }
  }
  return growth;
}

bool all_agree(const std::vector<Measurement>& measurements) {
  return std::ranges::all_of(measurements,
                             [](const Measurement& m) { return m.agrees || !m.finished; });
}

Figure time_figure(const Measurement& one, const std::vector<Measurement>& all) {
  return {formatted("{}{:.{}f} ms", one.finished ? "" : "> ", one.cpu_ms, one.cpu_ms < 10 ? 2 : 0),
          share_of(one, all, &Measurement::cpu_ms)};
}

Figure work_figure(const Measurement& one, const std::vector<Measurement>& all) {
  return {(one.finished ? "" : "> ") + grouped(one.work), share_of(one, all, &Measurement::work)};
}

Text remark_on(const Measurement& measurement) {
  if (!measurement.finished) return say::kUnfinished();
  return measurement.agrees ? Text{} : say::kDisagrees();
}

Text conclusion(const Problem& problem, const std::vector<Measurement>& measurements) {
  return (all_agree(measurements) ? say::kAllAgree : say::kSomeDisagree)() + " " +
         say::kWorkMeans(problem.comparing.work_means);
}

}  // namespace tamsaek::compare
