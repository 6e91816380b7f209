#include "problem/stage.hpp"

namespace tamsaek {

void Stage::show(Step step, scene::Scene scene) {
  trace_->steps.push_back(std::move(step));
  trace_->scenes.add(std::move(scene));
}

bool Stage::has_room() {
  if (is_watched() && is_full()) cut_short();
  return is_watched() && !is_full();
}

bool Stage::is_full() const {
  constexpr std::size_t kMostSteps = 7500;
  constexpr std::size_t kMostMarks = 1'000'000;
  return trace_->steps.size() > kMostSteps || trace_->scenes.weight() > kMostMarks;
}

}  // namespace tamsaek
