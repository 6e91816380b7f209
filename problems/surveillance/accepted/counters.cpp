// Each cell counts the cameras that watch it, so a turn is taken back by subtracting.

#include <algorithm>
#include <array>
#include <iostream>

constexpr std::array kDown{0, 1, 0, -1};
constexpr std::array kRight{1, 0, -1, 0};
constexpr std::array kWays{0, 1, 5, 3, 7, 15};  // a bit for each way that a kind looks

int rows;
int columns;
std::array<std::array<int, 8>, 8> office;
std::array<std::array<int, 8>, 8> watchers;

void watch(int row, int column, int turn, int change) {
  for (int way = 0; way < 4; way++) {
    if ((kWays[office[row][column]] >> way) % 2 == 0) continue;
    int r = row;
    int c = column;
    while (r >= 0 && r < rows && c >= 0 && c < columns && office[r][c] != 6) {
      watchers[r][c] += change;
      r += kDown[(way + turn) % 4];
      c += kRight[(way + turn) % 4];
    }
  }
}

int unwatched() {
  int count = 0;
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      if (office[row][column] == 0 && watchers[row][column] == 0) count++;
    }
  }
  return count;
}

int fewest(int cell) {
  if (cell == rows * columns) return unwatched();
  const int row = cell / columns;
  const int column = cell % columns;
  if (office[row][column] % 6 == 0) return fewest(cell + 1);
  int best = 64;
  for (int turn = 0; turn < 4; turn++) {
    watch(row, column, turn, 1);
    best = std::min(best, fewest(cell + 1));
    watch(row, column, turn, -1);
  }
  return best;
}

int main() {
  std::cin >> rows >> columns;
  for (int cell = 0; cell < rows * columns; cell++)
    std::cin >> office[cell / columns][cell % columns];
  std::cout << fewest(0) << '\n';
}
