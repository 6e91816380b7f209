#include <fmt/format.h>

#include <map>
#include <string_view>

#include "bench.hpp"
#include "process/launcher.hpp"

int main(int argc, char** argv) {
  using namespace tamsaek::bench;
  tamsaek::process::become_launcher_if_asked({argv, argv + argc});
  const std::map<std::string_view, void (*)()> tables{{"twins", twins},
                                                      {"dslr-crossover", dslr_crossover},
                                                      {"ladder-census", ladder_census},
                                                      {"ladder-reach", ladder_reach},
                                                      {"runner", runner_cost}};
  if (argc == 2 && tables.contains(argv[1])) {
    tables.at(argv[1])();
    return 0;
  }
  fmt::print(stderr, "Usage: tamsaek_bench TABLE, which is one of:\n");
  for (const auto& [name, table] : tables) fmt::print(stderr, "  {}\n", name);
  return 2;
}
