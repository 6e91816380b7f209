// The four moves of every value are worked out once, for all pairs.

#include <array>
#include <vector>

#include "dslr/kit/approaches/approaches.hpp"

namespace tamsaek::dslr {

static std::vector<std::array<int, 4>> all_moves() {
  std::vector<std::array<int, 4>> moves(10000);
  for (int n = 0; n < 10000; ++n) {
    moves[n] = {2 * n % 10000, (n + 9999) % 10000, n % 1000 * 10 + n / 1000,
                n % 10 * 1000 + n / 10};
  }
  return moves;
}

std::string by_move_table(int from, int to, Meter& meter) {
  static const std::vector<std::array<int, 4>> moves = all_moves();
  std::vector<int> parent(10000, -1);
  std::vector<char> letter(10000);
  std::vector<int> queue{from};
  parent[from] = from;
  for (std::size_t head = 0; meter.tick(), queue[head] != to; ++head) {
    const int n = queue[head];
    const std::array<int, 4>& next = moves[n];
    for (int command = 0; command < 4; ++command) {
      if (parent[next[command]] >= 0) continue;
      parent[next[command]] = n;
      letter[next[command]] = "DSLR"[command];
      queue.push_back(next[command]);
    }
  }
  std::string path;
  for (int n = to; n != from; n = parent[n]) path.insert(path.begin(), letter[n]);
  return path;
}

}  // namespace tamsaek::dslr
