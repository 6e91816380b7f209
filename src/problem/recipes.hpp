#pragma once

#include "problem/cases.hpp"

namespace tamsaek {

/// The arguments of `gen` that give one input. A size of 0 leaves it to the seed.
struct Recipe {
  std::string kind;
  int size = 0;
  std::uint64_t seed = 0;
  bool heavy = false;

  [[nodiscard]] std::string name() const;
};

/// The statement's own.
inline constexpr const char* kExampleKind = "example";
/// Stands for an input that the user gave.
inline constexpr const char* kGivenKind = "input";
/// What the format makes by itself.
inline constexpr const char* kFormatKind = "format";

inline constexpr std::uint64_t kUsualSearchSeed = 1;

Case generate(const Problem& problem, const Recipe& recipe, const Flags& flags = {});

/// The example if there is one, then every input of the batches.
std::vector<Recipe> recipes_of(const Problem& problem, const std::vector<Batch>& batches,
                               std::uint64_t search_seed);

/// For a problem that has a format. It keeps the problem's promise too.
Generator format_generator(const Problem& problem);

}  // namespace tamsaek
