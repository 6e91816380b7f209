// The ladder with any number of rungs and a random target, under the default budget.

#include <fmt/ranges.h>

#include <array>
#include <numeric>

#include "bench.hpp"
#include "ladder/builders.hpp"

namespace tamsaek::bench {
namespace {

void survey(int lines, int rows, int count) {
  Random random(1);
  std::vector<std::uint64_t> nodes;
  std::vector<double> times;
  std::array<int, 3> outcomes{};
  std::size_t most_rungs = 0;
  for (int i = 0; i < count; ++i) {
    const ladder::Ladder given =
        ladder::scattered({lines, rows, {}}, random.between(0, 100), random);
    ladder::Options options;
    options.max_rungs = ladder::kAnyRungs;
    options.target.resize(lines);
    std::iota(options.target.begin(), options.target.end(), 1);
    random.shuffle(options.target);
    ladder::Result result;
    times.push_back(best_ms(1, [&] { result = ladder::solve(given, options); }));
    nodes.push_back(result.nodes);
    ++outcomes[static_cast<std::size_t>(result.outcome)];
    most_rungs = std::max(most_rungs, result.rungs.size());
  }
  std::ranges::sort(nodes);
  std::ranges::sort(times);
  fmt::print("| {} × {} | {} | {} | {} | {} | {} | {:.2f} | {:.0f} |\n", lines, rows, count,
             fmt::join(outcomes, " / "), most_rungs, nodes[count / 2], nodes.back(),
             times[count / 2], times.back());
}

void heading() {
  fmt::print(
      "| Size | Ladders | Solved / impossible / gave up | Most rungs | Median nodes | "
      "Worst nodes | Median ms | Worst ms |\n");
}

}  // namespace

void ladder_census() {
  heading();
  survey(10, 30, 10'000);
}

void ladder_reach() {
  heading();
  for (const auto& [lines, rows] :
       {std::pair{10, 1000}, {12, 40}, {14, 50}, {16, 60}, {20, 100}, {30, 1000}}) {
    survey(lines, rows, 30);
  }
}

}  // namespace tamsaek::bench
