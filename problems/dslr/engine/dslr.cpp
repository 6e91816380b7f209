#include "tamsaek/dslr.hpp"

#include <algorithm>
#include <cmath>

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

// The costs are in nanoseconds, fitted to the benchmark's `dslr-crossover` table.
bool sharing_pays(const std::vector<Query>& queries, const Options& options) {
  if (options.digits < kMinSharedDigits || options.digits > kMaxSharedDigits) return false;
  if (shared_search_bytes(options.digits) > options.max_bytes) return false;
  const Register reg(options.digits);
  const auto values = static_cast<double>(reg.size());
  const double one_by_one = static_cast<double>(queries.size()) * 22 * std::sqrt(values);
  const double tables = 40 * values;
  if (one_by_one < tables) return false;
  const std::size_t batches = count_targets(queries, reg) / kTargetsPerSweep + 1;
  return tables + static_cast<double>(batches) * 6 * options.digits * values < one_by_one;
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
