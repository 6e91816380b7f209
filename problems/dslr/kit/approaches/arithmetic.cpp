// Rotation by division and remainder, which keeps leading zeros without any string.

#include <array>
#include <queue>
#include <unordered_set>

#include "dslr/kit/approaches/approaches.hpp"

namespace tamsaek::dslr {

std::string by_arithmetic(int from, int to, Meter& meter) {
  std::unordered_set<int> visited{from};
  std::queue<std::pair<int, std::string>> queue;
  for (queue.emplace(from, "");; queue.pop()) {
    meter.tick();
    const auto& [n, path] = queue.front();
    if (n == to) return path;
    const std::array next{2 * n % 10000, (n + 9999) % 10000, n % 1000 * 10 + n / 1000,
                          n % 10 * 1000 + n / 10};
    for (int command = 0; command < 4; ++command) {
      if (visited.insert(next[command]).second)
        queue.emplace(next[command], path + "DSLR"[command]);
    }
  }
}

}  // namespace tamsaek::dslr
