#include "problem/inputs.hpp"

#include <fmt/format.h>

#include <algorithm>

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
  return kind == kExampleKind ? std::string(kind) : fmt::format("{}-{}-{}", kind, size, seed);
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
  const auto file = std::ranges::find(files, path, &EmbeddedFile::path);
  if (file == files.end()) throw std::logic_error("not embedded: " + std::string(path));
  return file->content;
}

}  // namespace tamsaek
