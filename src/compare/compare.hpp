#pragma once

#include <functional>
#include <string>
#include <vector>

#include "page/page.hpp"
#include "problem/problem.hpp"

namespace tamsaek::compare {

struct Measurement {
  const Approach* approach = nullptr;
  bool finished = false;
  bool agrees = false;  // with `solve`; false if unfinished
  std::uint64_t work = 0;
  double cpu_ms = 0;
};

using OnStart = std::function<void(const Approach&)>;

/// Runs every approach, and stops each after that many seconds.
std::vector<Measurement> measure(const Problem& problem, const Case& input, double seconds,
                                 const OnStart& on_start);

/// For each approach, its work at the problem's plot sizes, for as long as it stays quick.
using Growth = std::vector<std::vector<std::uint64_t>>;
Growth measure_growth(const Problem& problem, const OnStart& on_start);

bool all_agree(const std::vector<Measurement>& measurements);

/// A measurement as text, and its bar's length from 0 to 1 on a logarithmic scale.
struct Figure {
  std::string text;
  double share;
};
Figure time_figure(const Measurement& one, const std::vector<Measurement>& all);
Figure work_figure(const Measurement& one, const std::vector<Measurement>& all);

/// Null if none finished.
const Measurement* fastest(const std::vector<Measurement>& measurements);
Text remark_on(const Measurement& one, const std::vector<Measurement>& all);
/// Which won, by how much, and why if it did more work.
Text outcome(const std::vector<Measurement>& measurements);
Text description_of(const Case& input);
Text conclusion(const Problem& problem, const std::vector<Measurement>& measurements);

std::string for_terminal(const Problem& problem, const std::vector<Measurement>& measurements,
                         Language language, std::size_t width);

std::string as_page(const Problem& problem, const Case& input,
                    const std::vector<Measurement>& measurements, const Growth& growth,
                    const page::Heading& heading);

}  // namespace tamsaek::compare
