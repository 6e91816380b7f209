// The first thing most people write: digits as a string, a hash set, and a path in every entry.

#include <array>
#include <queue>
#include <unordered_set>

#include "dslr/kit/approaches/approaches.hpp"

namespace tamsaek::dslr {

std::string by_string_rotation(int from, int to, Meter& meter) {
  std::unordered_set<int> visited{from};
  std::queue<std::pair<int, std::string>> queue;
  for (queue.emplace(from, "");; queue.pop()) {
    meter.tick();
    const auto& [n, path] = queue.front();
    if (n == to) return path;
    const std::string digits = std::to_string(10000 + n).substr(1);
    const std::array next{2 * n % 10000, (n + 9999) % 10000,
                          std::stoi(digits.substr(1) + digits[0]),
                          std::stoi(digits[3] + digits.substr(0, 3))};
    for (int command = 0; command < 4; ++command) {
      if (visited.insert(next[command]).second)
        queue.emplace(next[command], path + "DSLR"[command]);
    }
  }
}

}  // namespace tamsaek::dslr
