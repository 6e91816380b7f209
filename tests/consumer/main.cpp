#include <iostream>
#include <tamsaek/dslr.hpp>
#include <tamsaek/eggmold.hpp>
#include <tamsaek/ladder.hpp>

int main() {
  using namespace tamsaek;
  const dslr::Result routes = dslr::solve({{1234, 3412}});
  const ladder::Result rungs = ladder::solve({.lines = 2, .rows = 3, .rungs = {{1, 1}}});
  const eggmold::Result rounds = eggmold::solve(eggmold::Grid({{0, 0}, {1, 1}}), {1, 1});
  std::cout << routes.commands[0] << ' ' << rungs.rungs.size() << ' ' << rounds.rounds << '\n';
}
