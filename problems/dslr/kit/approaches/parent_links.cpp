// Each value remembers where it came from, and only the one path that is needed gets built.

#include <array>
#include <vector>

#include "dslr/kit/approaches/approaches.hpp"

namespace tamsaek::dslr {

std::string by_parent_links(int from, int to, Meter& meter) {
  std::vector<int> parent(10000, -1);
  std::vector<char> letter(10000);
  std::vector<int> queue{from};
  parent[from] = from;
  for (std::size_t head = 0; meter.tick(), queue[head] != to; ++head) {
    const int n = queue[head];
    const std::array next{2 * n % 10000, (n + 9999) % 10000, n % 1000 * 10 + n / 1000,
                          n % 10 * 1000 + n / 10};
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
