// There are only 10,000 values, so an array can say which were visited.

#include <array>
#include <queue>

#include "dslr/kit/approaches/approaches.hpp"

namespace tamsaek::dslr {

std::string by_visited_array(int from, int to, Meter& meter) {
  std::array<bool, 10000> visited{};
  visited[from] = true;
  std::queue<std::pair<int, std::string>> queue;
  for (queue.emplace(from, "");; queue.pop()) {
    meter.tick();
    const auto& [n, path] = queue.front();
    if (n == to) return path;
    const std::array next{2 * n % 10000, (n + 9999) % 10000, n % 1000 * 10 + n / 1000,
                          n % 10 * 1000 + n / 10};
    for (int command = 0; command < 4; ++command) {
      if (visited[next[command]]) continue;
      visited[next[command]] = true;
      queue.emplace(next[command], path + "DSLR"[command]);
    }
  }
}

}  // namespace tamsaek::dslr
