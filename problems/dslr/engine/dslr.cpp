#include "tamsaek/dslr.hpp"

#include <algorithm>
#include <array>

#include "core/require.hpp"
#include "register.hpp"
#include "searches.hpp"

namespace tamsaek::dslr {
namespace {

std::size_t count_targets(const std::vector<Query>& queries, Register reg) {
  std::vector<bool> wanted(reg.size());
  for (const Query& query : queries) wanted[query.to] = true;
  return static_cast<std::size_t>(std::count(wanted.begin(), wanted.end(), true));
}

/// In nanoseconds, from the benchmark's `dslr-crossover` table.
struct Costs {
  double pair;   // from both ends
  double batch;  // shared by kTargetsPerSweep targets
};
constexpr std::size_t kBatchesForTables = 2;  // what setting the shared search up costs
constexpr std::array<Costs, kMaxSharedDigits - kMinSharedDigits + 1> kCostsByDigits{
    {{3e2, 2e3}, {1e3, 2e4}, {3.5e3, 2.2e5}, {1.4e4, 4.5e6}, {5.5e4, 2.1e8}}};

bool sharing_pays(const std::vector<Query>& queries, const Options& options) {
  if (options.digits < kMinSharedDigits || options.digits > kMaxSharedDigits) return false;
  if (shared_search_bytes(options.digits) > options.max_bytes) return false;
  const Costs costs = kCostsByDigits[options.digits - kMinSharedDigits];
  const double one_by_one = static_cast<double>(queries.size()) * costs.pair;
  const auto pays_for = [&](std::size_t targets) {
    const std::size_t batches = targets / kTargetsPerSweep + 1;
    return static_cast<double>(batches + kBatchesForTables) * costs.batch < one_by_one;
  };
  // Counting takes a bit for every value, so it waits until the best case pays.
  return pays_for(1) && pays_for(count_targets(queries, Register(options.digits)));
}

}  // namespace

Result solve(const std::vector<Query>& queries, const Options& options) {
  core::require_valid(options.execution);
  core::require(1 <= options.digits && options.digits <= kMaxDigits,
                "dslr: digits must be from 1 to kMaxDigits");
  core::require(queries.size() <= kMaxQueries, "dslr: more than kMaxQueries queries");
  const Value size = Register(options.digits).size();
  for (const Query& query : queries) {
    core::require(query.from < size && query.to < size, "dslr: a value does not fit the register");
  }
  return sharing_pays(queries, options) ? search_shared(queries, options)
                                        : search_from_both_ends(queries, options);
}

}  // namespace tamsaek::dslr
