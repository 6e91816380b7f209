#include "problem/recipes.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "problem/messages.hpp"

namespace tamsaek {

std::string Recipe::name() const {
  if (size == 0) return seed == 0 ? kind : formatted("{}-{}", kind, seed);
  return formatted("{}-{}-{}", kind, size, seed);
}

Case generate(const Problem& problem, const Recipe& recipe, const Flags& flags) {
  if (recipe.kind == kExampleKind) return case_of(problem, problem.example);
  const auto generator = std::ranges::find(problem.generators, recipe.kind, &Generator::kind);
  if (generator == problem.generators.end()) throw std::logic_error("no such generator");
  // Each kind and size gets its own stream of numbers.
  std::uint64_t stream = Random(recipe.seed).next() + static_cast<std::uint64_t>(recipe.size);
  for (const char letter : recipe.kind) stream = Random(stream + letter).next();
  Order order{.size = recipe.size, .seed = recipe.seed, .random = Random(stream), .flags = flags};
  return case_of(problem, generator->make(order));
}

std::vector<Recipe> recipes_of(const Problem& problem, const std::vector<Batch>& batches,
                               std::uint64_t search_seed) {
  std::vector<Recipe> recipes;
  if (!problem.example.empty()) recipes.push_back({kExampleKind});
  for (const Batch& batch : batches) {
    const std::uint64_t base = batch.role == Batch::Role::search ? search_seed * 1000 : 0;
    for (int size = batch.first_size; size <= batch.last_size; ++size) {
      for (int i = 1; i <= batch.each; ++i) {
        recipes.push_back({.kind = batch.kind,
                           .size = size,
                           .seed = base + i,
                           .heavy = batch.role == Batch::Role::heavy});
      }
    }
  }
  return recipes;
}

Generator format_generator(const Problem& problem) {
  const auto make = [format = *problem.format, promise = problem.promise](Order& order) {
    constexpr int kMostTries = 200;
    const auto size = order.size > 0 ? std::optional<format::Number>(order.size) : std::nullopt;
    for (int tries = 1;; ++tries) {
      // A few more of the same kind, and then any.
      const std::uint64_t seed =
          tries <= 5 ? order.seed + (tries - 1) * format::Format::kRound : order.random.next();
      Input input = format.generate(seed, size);
      const std::optional<Text> broken = promise ? promise(input) : std::nullopt;
      if (!broken) return input;
      if (tries == kMostTries) throw Error(Exit::gave_up, say::kPromiseNotMet(*broken));
    }
  };
  return {.kind = kFormatKind,
          .defeats = say::kFromFormat,
          .smallest = 1,
          .usual = 0,
          .largest = format::Format::kMostValues,
          .make = make};
}

}  // namespace tamsaek
