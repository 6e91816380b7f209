#include <algorithm>
#include <array>
#include <bitset>
#include <cstdlib>
#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  std::array<std::array<int, 20>, 20> gain{};
  for (int cell = 0; cell < count * count; cell++) std::cin >> gain[cell / count][cell % count];
  int best = 1000000;
  for (int mask = 0; mask < 1 << count; mask++) {
    const std::bitset<20> team(mask);
    if (2 * static_cast<int>(team.count()) != count) continue;
    std::array<int, 2> strength{};
    for (int i = 0; i < count; i++) {
      for (int j = 0; j < i; j++) {
        if (team[i] == team[j]) strength[team[i] ? 1 : 0] += gain[i][j] + gain[j][i];
      }
    }
    best = std::min(best, std::abs(strength[0] - strength[1]));
  }
  std::cout << best << '\n';
}
