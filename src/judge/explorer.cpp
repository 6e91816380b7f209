#include "judge/explorer.hpp"

#include <algorithm>
#include <bit>

#include "judge/messages.hpp"

namespace tamsaek::judge {

std::size_t size_of(const Case& input) {
  return input.values.columns.empty() ? count_words(input.text) : input.values.value_count();
}

Explorer::Explorer(const Problem& problem, const Search& search, std::uint64_t seed)
    : problem_(problem),
      generator_(problem.generators.at(0)),
      search_(search),
      itinerary_(search.rounds, seed),
      next_seed_(seed) {}

Explorer::Bulk Explorer::bulk_of(const Case& input) {
  std::uint64_t bits = 0;
  for (const format::Column& column : input.values.columns) {
    for (const format::Number value : column.values)
      bits |= static_cast<std::uint64_t>(value < 0 ? ~value : value);
  }
  return {size_of(input), static_cast<int>(std::bit_width(bits))};
}

std::optional<Recipe> Explorer::choose() {
  const std::lock_guard lock(mutex_);
  const bool is_in_opening = !generator_.print && itinerary_.is_in_opening();
  const auto has_spent = [&](double share) {
    return search_.patience && first_answer_ &&
           Clock::now() - *first_answer_ > share * *search_.patience;
  };
  const bool is_late = has_spent(1);
  const int most_misses = generator_.print || problem_.validator ? 100 : 1000;
  if (has_spent(0.5) || misses_in_a_row_ > most_misses / 2) itinerary_.end_stroll();
  if (!is_in_opening && (is_late || misses_in_a_row_ > most_misses)) return std::nullopt;
  ++misses_in_a_row_;
  return generator_.print ? Recipe{.kind = generator_.kind, .seed = next_seed_++}
                          : itinerary_.next();
}

bool Explorer::admit(const Recipe& recipe, const Case& input) {
  const Bulk bulk = bulk_of(input);
  const std::size_t hash = std::hash<std::string>()(input.text);
  const auto is_like = [&](const Bulk& failed) {
    return 4 * bulk.values >= 3 * failed.values && bulk.bits >= failed.bits - 1;
  };
  const std::lock_guard lock(mutex_);
  itinerary_.learn(recipe, bulk.values);
  return std::ranges::none_of(too_much_, is_like) && seen_.insert(hash).second;
}

std::optional<Test> Explorer::follow(const Recipe& recipe) {
  Case input;
  try {
    input = generate(problem_, recipe);
  } catch (const Error& error) {
    // A condition may be too hard to meet at one size, and easy at the others.
    const std::lock_guard lock(mutex_);
    if (error.exit() != Exit::gave_up || seen_.empty()) throw;
    return std::nullopt;
  }
  if (!admit(recipe, input)) return std::nullopt;
  try {
    std::string answer = answer_to(problem_, input);
    return Test{std::move(input), std::move(answer)};
  } catch (const CannotFinish& error) {
    const Bulk bulk = bulk_of(input);
    const std::lock_guard lock(mutex_);
    if (!first_answer_) throw;
    too_much_.push_back(bulk);
    ceiling_ = error.text();
    return std::nullopt;
  }
}

std::optional<Test> Explorer::next(Recipe& chosen) {
  while (const std::optional<Recipe> recipe = choose()) {
    std::optional<Test> test = follow(*recipe);
    if (!test) continue;
    chosen = *recipe;
    const std::lock_guard lock(mutex_);
    misses_in_a_row_ = 0;
    if (!first_answer_) first_answer_ = Clock::now();
    return test;
  }
  return std::nullopt;
}

std::optional<Text> Explorer::ceiling() const {
  const std::lock_guard lock(mutex_);
  return ceiling_ ? std::optional(say::kCeiling(*ceiling_)) : std::nullopt;
}

}  // namespace tamsaek::judge
