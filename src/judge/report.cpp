#include "judge/report.hpp"

#include <algorithm>
#include <cmath>

namespace tamsaek::judge {

double Report::worst_cpu_ms() const {
  double worst = 0;
  for (const TestResult& test : tests) worst = std::max(worst, test.usage.cpu_ms);
  return worst;
}

std::uint64_t Report::worst_memory_kib() const {
  std::uint64_t worst = 0;
  for (const TestResult& test : tests) worst = std::max(worst, test.usage.memory_kib);
  return worst;
}

bool Report::borderline() const {
  const bool timed = verdict == Verdict::ac || verdict == Verdict::tle;
  const bool finished = !tests.empty() && tests.back().usage.stopped == process::Usage::Stopped::no;
  return timed && finished && std::abs(worst_cpu_ms() / (1000 * limits.seconds) - 1) <= kBorderline;
}

}  // namespace tamsaek::judge
