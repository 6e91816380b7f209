#include "judge/suite.hpp"

#include "judge/messages.hpp"

namespace tamsaek::judge {

Suite::Suite(const Problem& problem, std::vector<Recipe> recipes)
    : problem_(problem), recipes_(std::move(recipes)), slots_(recipes_.size()) {}

Suite::Suite(const Problem& problem, const Case& input)
    : Suite(problem, std::vector{Recipe{kGivenKind}}) {
  slots_[0].test = Test{input, answer_to(problem, input)};
}

const Test& Suite::test(std::size_t index) {
  Slot& slot = slots_[index];
  const std::lock_guard lock(slot.mutex);
  if (!slot.test) {
    const Case input = generate(problem_, recipes_[index]);
    if (!is_valid(problem_, input.values)) {
      throw Error(Exit::failed, say::kInvalidTest(recipes_[index].name()));
    }
    slot.test = Test{input, answer_to(problem_, input)};
  }
  return *slot.test;
}

}  // namespace tamsaek::judge
