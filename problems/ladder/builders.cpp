#include "ladder/builders.hpp"

#include <algorithm>

#include "ladder/board.hpp"

namespace tamsaek::ladder {
namespace {

/// Puts each rung of a top-to-bottom list of gaps in the first row that keeps the order.
Ladder packed(int lines, const std::vector<int>& gaps) {
  Ladder ladder{lines, 1, {}};
  std::vector<int> last_row(lines + 1);
  for (const int gap : gaps) {
    const int row = last_row[gap] = last_row[gap + 1] =
        std::max(last_row[gap], last_row[gap + 1]) + 1;
    ladder.rungs.push_back({row, gap});
    ladder.rows = std::max(ladder.rows, row);
  }
  return ladder;
}

}  // namespace

Ladder scattered(Ladder ladder, int percent, Random& random) {
  Board board(ladder);
  std::vector<int> gaps;
  for (int gap = 1; gap < ladder.lines; ++gap) gaps.push_back(gap);
  for (int row = 1; row <= ladder.rows; ++row) {
    random.shuffle(gaps);
    for (const int gap : gaps) {
      if (!board.allows({row, gap}) || !random.chance(percent)) continue;
      board.set({row, gap}, true);
      ladder.rungs.push_back({row, gap});
    }
  }
  return ladder;
}

std::optional<Ladder> completed(Ladder ladder) {
  Options options;
  options.max_rungs = kAnyRungs;
  options.max_nodes = 1500;
  const Result result = solve(ladder, options);
  if (result.outcome != Outcome::solved) return std::nullopt;
  ladder.rungs.insert(ladder.rungs.end(), result.rungs.begin(), result.rungs.end());
  return ladder;
}

Ladder braided(int lines, int rows, Random& random) {
  std::vector<int> gaps;
  for (int attempt = random.between(2, 2 * rows); attempt > 0; --attempt) {
    const int a = random.between(1, lines - 1);
    const int b = a + (random.chance(50) ? 1 : -1);
    const bool braid = 1 <= b && b < lines && random.chance(75);
    const std::vector piece = braid ? std::vector{a, b, a, b, a, b} : std::vector{a, a};
    std::vector<int> longer = gaps;
    longer.insert(longer.begin() + random.between<std::ptrdiff_t>(0, std::ssize(gaps)),
                  piece.begin(), piece.end());
    if (packed(lines, longer).rows <= rows) gaps = longer;
  }
  Ladder ladder = packed(lines, gaps);
  ladder.rows = rows;
  return ladder;
}

Ladder without(Ladder ladder, const std::vector<Rung>& rungs) {
  for (const Rung rung : rungs) std::erase(ladder.rungs, rung);
  return ladder;
}

Ladder without_some(Ladder ladder, int count, Random& random) {
  random.shuffle(ladder.rungs);
  ladder.rungs.resize(std::max<std::ptrdiff_t>(0, std::ssize(ladder.rungs) - count));
  return ladder;
}

}  // namespace tamsaek::ladder
