// Six ways to answer one pair, for `compare`, each one change away from the one before. They repeat
// each other on purpose, so that each can be read alone. Each ticks once for a value taken from a
// queue.

#include <algorithm>
#include <array>
#include <queue>

#include "dslr/machine.hpp"

namespace tamsaek::dslr {
namespace {

// The first thing most people write: digits as a string, a hash set, and a path in every entry.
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

// Rotation by division and remainder, which keeps leading zeros without any string.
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

// There are only 10,000 values, so an array can say which were visited.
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

// Each value remembers where it came from, and only the one path that is needed gets built.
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

// The four moves of every value are worked out once, for all pairs.
std::vector<std::array<int, 4>> all_moves() {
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

// A search from both ends. The smaller side grows by a whole layer, until the sides meet.
// By D, S, L, R and D again: undoing D gives two values at an even n and none at an odd one.
// n itself stands for "none", since it is visited already.
std::array<int, 5> neighbours(int n, bool forward) {
  const int left = n % 1000 * 10 + n / 1000;
  const int right = n % 10 * 1000 + n / 10;
  if (forward) return {2 * n % 10000, (n + 9999) % 10000, left, right, n};
  if (n % 2 == 1) return {n, (n + 1) % 10000, right, left, n};
  return {n / 2, (n + 1) % 10000, right, left, n / 2 + 5000};
}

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

template <auto kRoute>
std::string each_pair(const Input& input, Meter& meter) {
  std::string output;
  for (const Query query : as_queries(input)) {
    output += kRoute(static_cast<int>(query.from), static_cast<int>(query.to), meter) + '\n';
  }
  return output;
}

std::string engine(const Input& input, Meter& meter) {
  Options options;
  options.execution = meter.execution();
  const Result result = solve(as_queries(input), options);
  meter.record(result.work);
  return result.commands.text();
}

}  // namespace

Comparison comparison() {
  return {
      .approaches =
          {
              {.name = "string-rotation",
               .buys = {"The starting point: digits as a string, a hash set, and a path in every "
                        "queue entry.",
                        "가장 단순한 방법입니다. 숫자는 문자열로 회전하고, 방문 체크는 해시 셋으로 "
                        "하고, 큐에 "
                        "경로까지 넣습니다."},
               .run = each_pair<by_string_rotation>},
              {.name = "arithmetic",
               .buys = {"Rotating by arithmetic spares making and parsing strings at every value.",
                        "나눗셈과 나머지로 회전하면 문자열 변환이 필요 없습니다."},
               .run = each_pair<by_arithmetic>},
              {.name = "visited-array",
               .buys =
                   {"An array in place of the set spares a hash and an allocation at every value.",
                    "해시 셋 대신 방문 배열을 쓰면 해시 계산과 메모리 할당이 없어집니다."},
               .run = each_pair<by_visited_array>},
              {.name = "parent-links",
               .buys = {"Parent links build one path at the end, not a copy for every value.",
                        "직전 값만 저장해 두면 경로를 매번 복사하지 않고 마지막에 한 번만 "
                        "역추적하면 됩니다."},
               .run = each_pair<by_parent_links>},
              {.name = "move-table",
               .buys = {"A table of moves does each division once for all pairs.",
                        "다음 값을 표로 미리 구해 두면 나눗셈을 쌍마다 반복하지 않습니다."},
               .run = each_pair<by_move_table>},
              {.name = "two-way",
               .buys = {"Searching from both ends halves the depth: the first change that does "
                        "less work, not "
                        "cheaper work.",
                        "양방향 BFS는 깊이가 절반입니다. 앞의 방법들과 달리 방문하는 값의 수 "
                        "자체가 줄어듭니다."},
               .run = each_pair<by_two_way_search>},
              {.name = "engine",
               .buys =
                   {"With many pairs, one search on vector registers serves 256 targets at once.",
                    "쌍이 많으면 벡터 연산으로 목표 256개를 BFS 한 번에 처리합니다."},
               .run = engine},
          },
      .work_means = {"values expanded", "큐에서 꺼낸 값의 개수"},
      .kind = "random",
      .telling_size = 1000,
      .plot_sizes = {1, 10, 100, 1000, 10'000, 100'000},
      .plot_size_means = {"the number of pairs", "쌍의 개수"}};
}

}  // namespace tamsaek::dslr
