// A search from both ends. The smaller side grows by a whole layer, until the sides meet.

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "dslr/kit/approaches/approaches.hpp"

namespace tamsaek::dslr {
namespace {

// By D, S, L, R and D again: undoing D gives two values at an even n and none at an odd one.
// n itself stands for "none", since it is visited already.
std::array<int, 5> neighbours(int n, bool forward) {
  const int left = n % 1000 * 10 + n / 1000;
  const int right = n % 10 * 1000 + n / 10;
  if (forward) return {2 * n % 10000, (n + 9999) % 10000, left, right, n};
  if (n % 2 == 1) return {n, (n + 1) % 10000, right, left, n};
  return {n / 2, (n + 1) % 10000, right, left, n / 2 + 5000};
}

}  // namespace

std::string by_two_way_search(int from, int to, Meter& meter) {
  if (from == to) return "";
  // Side 0 goes forward from A, and side 1 undoes commands from B.
  std::array<std::array<std::int16_t, 10000>, 2> parent{};
  std::array<std::array<char, 10000>, 2> letter{};  // 0 means not visited
  std::array<std::vector<int>, 2> layer{{{from}, {to}}};
  letter[0][from] = letter[1][to] = '.';

  const auto path_through = [&](int middle) {
    std::string path;
    for (int n = middle; n != from; n = parent[0][n]) path.insert(path.begin(), letter[0][n]);
    for (int n = middle; n != to; n = parent[1][n]) path += letter[1][n];
    return path;
  };
  for (;;) {
    const int side = layer[0].size() <= layer[1].size() ? 0 : 1;
    for (const int n : std::exchange(layer[side], {})) {
      meter.tick();
      const std::array<int, 5> next = neighbours(n, side == 0);
      for (int move = 0; move < 5; ++move) {
        if (letter[side][next[move]] != 0) continue;
        letter[side][next[move]] = "DSLRD"[move];
        parent[side][next[move]] = static_cast<std::int16_t>(n);
        if (letter[1 - side][next[move]] != 0) return path_through(next[move]);
        layer[side].push_back(next[move]);
      }
    }
  }
}

}  // namespace tamsaek::dslr
