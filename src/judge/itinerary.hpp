#pragma once

#include "problem/recipes.hpp"

namespace tamsaek::judge {

/// The order in which a search tries a format: tiny inputs, a stroll among small ones, larger
/// values, larger sizes and the largest; and after that opening, for ever, mostly small ones again.
class Itinerary {
 public:
  /// The opening is thinned to fit in that many rounds.
  Itinerary(std::size_t rounds, std::uint64_t seed);

  Recipe next();
  [[nodiscard]] bool is_in_opening() const { return position_ < opening_.size(); }

  void end_stroll() { stroll_ = 0; }

  /// Tells it how many values a recipe gave, so that it stops climbing once sizes stop growing.
  void learn(const Recipe& recipe, std::size_t values);

 private:
  Recipe wander(bool stays_small);

  std::vector<Recipe> opening_;
  std::size_t position_ = 0;
  std::size_t stroll_at_ = 0;
  std::size_t stroll_ = 0;  // inputs left
  Random random_;
  int last_size_ = INT32_MAX;
  int top_size_ = 0;
  std::size_t top_values_ = 0;
};

}  // namespace tamsaek::judge
