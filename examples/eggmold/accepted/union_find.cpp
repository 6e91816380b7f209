// Joins the cells on either side of each open wall with union-find.
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <vector>

int main() {
  int size = 0;
  int low = 0;
  int high = 0;
  std::cin >> size >> low >> high;
  const int cells = size * size;
  std::vector<int> amount(cells);
  for (int& cell : amount) std::cin >> cell;
  std::vector<int> parent(cells);
  const auto root = [&](int cell) {
    while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
    return cell;
  };
  for (int rounds = 0;; ++rounds) {
    std::iota(parent.begin(), parent.end(), 0);
    bool opened = false;
    const auto try_wall = [&](int a, int b) {
      const int difference = std::abs(amount[a] - amount[b]);
      if (difference < low || difference > high) return;
      const int group = root(b);
      parent[root(a)] = group;
      opened = true;
    };
    for (int cell = 0; cell < cells; ++cell) {
      if (cell % size + 1 < size) try_wall(cell, cell + 1);
      if (cell + size < cells) try_wall(cell, cell + size);
    }
    if (!opened) {
      std::cout << rounds << '\n';
      return 0;
    }
    std::vector<int> sum(cells);
    std::vector<int> count(cells);
    for (int cell = 0; cell < cells; ++cell) {
      sum[root(cell)] += amount[cell];
      ++count[root(cell)];
    }
    for (int cell = 0; cell < cells; ++cell) amount[cell] = sum[root(cell)] / count[root(cell)];
  }
}
