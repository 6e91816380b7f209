#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "problem/problem.hpp"

namespace tamsaek {

using Tree = nlohmann::json;

struct Step {
  Text caption;
  int line;    // of the pseudocode, from 1
  Tree state;  // what the drawings show at this step
};

/// One run of a problem's readable algorithm. It feeds the terminal, the JSON and the page.
struct Trace {
  Tree scene;  // what the drawings show at every step
  std::vector<Step> steps;
  std::string output;
  /// Steps were left out. The last step is still the true end.
  bool truncated = false;
};

/// One variant of a mistake, which is known to finish on the input, and what it prints.
struct MistakenRun {
  std::string_view id;
  int variant;
  std::string output;
};

struct TraceRequest {
  Flags flags;
  Execution execution;
  /// Set for both runs of a comparison, which then take the same steps for as long as they agree.
  std::optional<MistakenRun> mistake;
  /// Which of the two runs this is.
  bool makes_it = false;
};

}  // namespace tamsaek
