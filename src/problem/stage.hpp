#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/flags.hpp"
#include "base/json.hpp"
#include "problem/meter.hpp"
#include "scene/reel.hpp"

namespace tamsaek {

struct Step {
  Text caption;
  int line;  // of the pseudocode, from 1
  /// The algorithm's own variables, for `explain --json`.
  Json state = Json::object();
};

/// One run of a readable algorithm. It feeds the terminal, the JSON and the page.
struct Trace {
  std::vector<Step> steps;
  scene::Reel scenes;  // one for each step
  /// What holds at every step, for `explain --json`.
  Json setup = Json::object();
  std::string output;
  /// Steps were left out. The last step is still the true end.
  bool truncated = false;
};

/// What the user asked to see.
struct Audience {
  Flags flags = {};
  Execution execution = {};
  /// Set for both runs when a mistake is shown beside the right one: what the mistake prints.
  std::optional<std::string> mistaken_output = {};
};

/// Where an algorithm counts its work and, if anyone is watching, shows its steps.
class Stage {
 public:
  explicit Stage(Meter& meter) : meter_(meter) {}
  Stage(Meter& meter, Trace& trace, const Audience& audience)
      : meter_(meter), trace_(&trace), audience_(&audience) {}

  [[nodiscard]] Meter& meter() const { return meter_; }

  /// The rest is only for a stage that is watched.
  [[nodiscard]] bool is_watched() const { return trace_ != nullptr; }
  [[nodiscard]] const Audience& audience() const { return *audience_; }

  void set_up(Json setup) { trace_->setup = std::move(setup); }
  void show(Step step, scene::Scene scene);
  [[nodiscard]] std::size_t steps_shown() const { return trace_->steps.size(); }

  /// Whether the trace is as large as one may be. Then show only the end, and call cut_short().
  [[nodiscard]] bool is_full() const;
  /// Whether it is watched and not yet full. If it is full, the trace is then marked as cut short.
  bool has_room();
  void cut_short() { trace_->truncated = true; }
  [[nodiscard]] bool is_cut_short() const { return trace_->truncated; }

 private:
  Meter& meter_;
  Trace* trace_ = nullptr;
  const Audience* audience_ = nullptr;
};

}  // namespace tamsaek
