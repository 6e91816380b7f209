// Builds the walls one by one, and floods a copy of the map once there are three.

#include <algorithm>
#include <iostream>
#include <vector>

int rows;
int columns;

void infect(std::vector<int>& map, int row, int column) {
  if (row < 0 || row >= rows || column < 0 || column >= columns) return;
  if (map[row * columns + column] % 2 != 0) return;
  map[row * columns + column] = 3;
  infect(map, row - 1, column);
  infect(map, row + 1, column);
  infect(map, row, column - 1);
  infect(map, row, column + 1);
}

int safe_in(std::vector<int> map) {
  for (int cell = 0; cell < rows * columns; cell++) {
    if (map[cell] == 2) infect(map, cell / columns, cell % columns);
  }
  return static_cast<int>(std::count(map.begin(), map.end(), 0));
}

int most_safe(std::vector<int>& map, int first, int left) {
  if (left == 0) return safe_in(map);
  int best = 0;
  for (int cell = first; cell < rows * columns; cell++) {
    if (map[cell] != 0) continue;
    map[cell] = 1;
    best = std::max(best, most_safe(map, cell + 1, left - 1));
    map[cell] = 0;
  }
  return best;
}

int main() {
  std::cin >> rows >> columns;
  std::vector<int> map(rows * columns);
  for (int& cell : map) std::cin >> cell;
  std::cout << most_safe(map, 0, 3) << '\n';
}
