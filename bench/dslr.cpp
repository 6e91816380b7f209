// Where the shared search overtakes the two-way search, and what the engine's choice costs.

#include <fmt/format.h>

#include "base/random.hpp"
#include "bench.hpp"
#include "dslr/engine/register.hpp"
#include "dslr/engine/searches.hpp"

namespace tamsaek::bench {

void dslr_crossover() {
  fmt::print("| Digits | Pairs | Two-way, ms | Shared, ms | As chosen, ms |\n");
  for (const auto& [digits, count] : {std::pair{2, 1000},
                                      {3, 1000},
                                      {4, 100},
                                      {4, 300},
                                      {4, 1000},
                                      {4, 10'000},
                                      {5, 10'000},
                                      {5, 100'000},
                                      {6, 10'000}}) {
    dslr::Options options;
    options.digits = digits;
    options.execution.threads = 1;
    const dslr::Value size = dslr::Register(digits).size();
    Random random(1);
    std::vector<dslr::Query> queries(count);
    for (dslr::Query& query : queries) query = {random.next() % size, random.next() % size};
    const auto time_of = [&](auto search) { return best_ms(3, [&] { search(queries, options); }); };
    fmt::print("| {} | {} | {:.2f} | {:.2f} | {:.2f} |\n", digits, count,
               time_of(dslr::search_from_both_ends), time_of(dslr::search_shared),
               time_of(dslr::solve));
  }
}

}  // namespace tamsaek::bench
