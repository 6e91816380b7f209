#pragma once
// Each of these prints one table of docs/performance.md.

#include <algorithm>
#include <chrono>
#include <limits>

namespace tamsaek::bench {

void twins();
void dslr_crossover();
void ladder_census();
void ladder_reach();
void runner_cost();

/// The best wall time of several runs.
template <class Work>
double best_ms(int runs, const Work& work) {
  using Clock = std::chrono::steady_clock;
  double best = std::numeric_limits<double>::infinity();
  for (int run = 0; run < runs; ++run) {
    const Clock::time_point start = Clock::now();
    work();
    best = std::min(best, std::chrono::duration<double, std::milli>(Clock::now() - start).count());
  }
  return best;
}

}  // namespace tamsaek::bench
