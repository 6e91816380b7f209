#pragma once

#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "problem/recipes.hpp"

namespace tamsaek::judge {

struct Test {
  Case input;
  std::string answer;
};

/// Tests that are made, validated and solved when first asked for. Any thread may ask.
class Suite {
 public:
  Suite(const Problem& problem, std::vector<Recipe> recipes);
  /// One given input, which is within the contest's limits.
  Suite(const Problem& problem, const Case& input);

  [[nodiscard]] std::size_t size() const { return recipes_.size(); }
  [[nodiscard]] const Recipe& recipe(std::size_t index) const { return recipes_[index]; }
  const Test& test(std::size_t index);

 private:
  struct Slot {
    std::mutex mutex;
    std::optional<Test> test;
  };

  const Problem& problem_;
  std::vector<Recipe> recipes_;
  std::deque<Slot> slots_;
};

}  // namespace tamsaek::judge
