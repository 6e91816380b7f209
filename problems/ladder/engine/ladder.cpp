#include "tamsaek/ladder.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/require.hpp"
#include "search.hpp"
#include "sweep.hpp"

namespace tamsaek::ladder {
namespace {

void settle(Result& result, std::vector<Rung> rungs) {
  result.outcome = Outcome::solved;
  result.at_least = result.at_most = static_cast<int>(rungs.size());
  result.rungs = std::move(rungs);
}

/// Iterative deepening from result.at_least up to `most` rungs.
void deepen(const Weave& weave, Search::Depth depth, int most, Budget& budget, Result& result) {
  if (result.at_least > most) return;
  Search search(weave, depth, budget);
  while (result.at_least <= most) {
    result.outcome = search.pass(result.at_least);
    if (result.outcome == Outcome::solved) settle(result, search.rungs());
    if (result.outcome != Outcome::impossible) return;
    // A shallow search sees too few slots to say anything of longer solutions.
    const int next = depth == Search::Depth::deep ? search.next_limit() : result.at_least + 2;
    result.at_least = next + (next - result.at_least) % 2;
  }
}

void search_deeply(const Weave& weave, Budget& budget, Result& result) {
  const std::optional<std::uint64_t> price = sweep_nodes(weave);
  // The search gets about as much time as the sweep would take, and then the sweep settles it.
  const std::uint64_t patience = price.value_or(0) + 1000;
  const bool has_net = price && budget.limit - budget.spent >= patience + *price;
  if (has_net) budget.limit = budget.spent + patience;
  deepen(weave, Search::Depth::deep, result.at_most, budget, result);
  if (result.outcome != Outcome::gave_up || !has_net) return;

  budget.spent += *price;
  result.outcome = Outcome::impossible;
  std::optional<std::vector<Rung>> rungs = sweep(weave);
  if (rungs && std::ssize(*rungs) <= result.at_most) settle(result, std::move(*rungs));
}

}  // namespace

Result solve(const Ladder& ladder, const Options& options) {
  core::require_valid(options.execution);
  core::require(options.max_rungs >= 0, "ladder: max_rungs must not be negative");
  const Weave weave(ladder, options.target);
  Budget budget{0, options.max_nodes, &options.execution};

  Result result;
  result.at_least = cycle_bound(weave.start());
  result.at_most = std::min(options.max_rungs, weave.room());
  deepen(weave, Search::Depth::shallow, std::min(result.at_most, Search::kShallow), budget, result);
  if (result.outcome == Outcome::impossible && result.at_least <= result.at_most) {
    search_deeply(weave, budget, result);
  }
  result.nodes = budget.spent;
  return result;
}

}  // namespace tamsaek::ladder
