// A piece is a path of four cells, or a cell with three of its neighbours.

#include <algorithm>
#include <array>
#include <iostream>

constexpr int kWidth = 506;
constexpr std::array kSteps{1, kWidth, -1, -kWidth};
std::array<int, kWidth * kWidth> paper;  // 0 outside the sheet

int best_path(int cell, int from, int left) {
  if (paper[cell] == 0) return -10000;
  int best = left == 1 ? 0 : -10000;
  for (const int step : kSteps) {
    if (left > 1 && cell + step != from)
      best = std::max(best, best_path(cell + step, cell, left - 1));
  }
  return paper[cell] + best;
}

int best_t(int cell) {
  std::array<int, 4> around{};
  for (int i = 0; i < 4; i++) around[i] = paper[cell + kSteps[i]];
  std::sort(around.begin(), around.end());
  return around[1] == 0 ? 0 : paper[cell] + around[1] + around[2] + around[3];
}

int main() {
  std::ios::sync_with_stdio(false);
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  for (int row = 1; row <= rows; row++) {
    for (int column = 1; column <= columns; column++) std::cin >> paper[row * kWidth + column];
  }
  int best = 0;
  for (int cell = 0; cell < kWidth * kWidth; cell++) {
    if (paper[cell] != 0) best = std::max({best, best_path(cell, cell, 4), best_t(cell)});
  }
  std::cout << best << '\n';
}
