// A search from both ends. The smaller side grows by a whole layer, until the sides meet.

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "dslr/kit/approaches/approaches.hpp"

namespace tamsaek::dslr {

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
      const int left = n % 1000 * 10 + n / 1000;
      const int right = n % 10 * 1000 + n / 10;
      // D cannot be undone at an odd value, and has two sources at an even one. n means "none".
      const bool even = n % 2 == 0;
      const std::array next =
          side == 0
              ? std::array{2 * n % 10000, (n + 9999) % 10000, left, right, n}
              : std::array{even ? n / 2 : n, (n + 1) % 10000, right, left, even ? n / 2 + 5000 : n};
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
