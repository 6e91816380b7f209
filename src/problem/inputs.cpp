#include "problem/inputs.hpp"

#include <algorithm>

#include "base/formatted.hpp"

namespace tamsaek {

std::string answer_to(const Problem& problem, std::string_view input) {
  Reader reader(input);
  SolveRequest request;
  request.execution.threads = 1;
  return problem.solving.solve(reader, request).output;
}

bool is_contest_input(const Problem& problem, std::string_view input) {
  try {
    Reader reader(input);
    return problem.solving.tidy(reader, Limits::contest, {}) == input;
  } catch (const Error&) {
    return false;
  }
}

std::string Recipe::name() const {
  return size == 0 ? std::string(kind) : formatted("{}-{}-{}", kind, size, seed);
}

std::string generate(const Problem& problem, const Recipe& recipe, const Flags& flags) {
  if (recipe.kind == kExampleKind) return std::string(problem.facts.example);
  const auto generators = problem.testing.generators;
  const auto generator = std::ranges::find(generators, recipe.kind, &Generator::kind);
  if (generator == generators.end()) throw std::logic_error("no such generator");
  // Each kind and size gets its own stream of numbers.
  std::uint64_t stream = Random(recipe.seed).next() + static_cast<std::uint64_t>(recipe.size);
  for (const char letter : recipe.kind) stream = Random(stream + letter).next();
  Draw draw{recipe.size, recipe.seed, Random(stream), flags};
  return generator->make(draw);
}

std::vector<Recipe> recipes_of(std::span<const Batch> batches, std::uint64_t search_seed) {
  std::vector<Recipe> recipes{{kExampleKind}};
  for (const Batch& batch : batches) {
    const std::uint64_t base = batch.role == Batch::Role::search ? search_seed * 1000 : 0;
    for (int size = batch.first_size; size <= batch.last_size; ++size) {
      for (int i = 1; i <= batch.each; ++i) {
        recipes.push_back({batch.kind, size, base + i, batch.role == Batch::Role::heavy});
      }
    }
  }
  return recipes;
}

std::string_view embedded(std::span<const EmbeddedFile> files, std::string_view path) {
  const std::string ending = formatted("/{}", path);
  const auto file = std::ranges::find_if(
      files, [&](EmbeddedFile f) { return f.path == path || f.path.ends_with(ending); });
  if (file == files.end()) throw std::logic_error("not embedded: " + std::string(path));
  return file->content;
}

}  // namespace tamsaek
