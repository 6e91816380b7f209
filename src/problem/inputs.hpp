#pragma once
// Small services over any Problem: answers, validity and generated inputs.

#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.hpp"

namespace tamsaek {

/// What `solve` prints with default options, on one thread.
std::string answer_to(const Problem& problem, std::string_view input);

/// Whether the input is within the contest's limits and in its strict form.
bool is_contest_input(const Problem& problem, std::string_view input);

/// The arguments of `gen` that give one input. The kind "example" is the statement's own.
struct Recipe {
  std::string_view kind;
  int size = 0;
  std::uint64_t seed = 0;
  bool heavy = false;

  [[nodiscard]] std::string name() const;
};

inline constexpr std::string_view kExampleKind = "example";
/// Stands for an input that the user gave.
inline constexpr std::string_view kGivenKind = "input";

std::string generate(const Problem& problem, const Recipe& recipe, const Flags& flags = {});

inline constexpr std::uint64_t kUsualSearchSeed = 1;

/// The example, then every input of the batches.
std::vector<Recipe> recipes_of(std::span<const Batch> batches, std::uint64_t search_seed);

/// The file whose path is this one or ends in it. Throws std::logic_error if there is none.
std::string_view embedded(std::span<const EmbeddedFile> files, std::string_view path);

}  // namespace tamsaek
