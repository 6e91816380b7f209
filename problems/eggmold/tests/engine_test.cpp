#include <gtest/gtest.h>

#include <algorithm>
#include <future>
#include <stdexcept>

#include "base/random.hpp"
#include "tamsaek/eggmold.hpp"

namespace tamsaek::eggmold {
namespace {

using Rows = std::vector<std::vector<Amount>>;

// The plain twin: one round, judged on a copy of the amounts.
bool plain_round(Rows& rows, Range range) {
  const Rows before = rows;
  const std::size_t size = rows.size();
  std::vector<bool> seen(size * size);
  std::vector<std::pair<std::size_t, std::size_t>> group;
  bool moved = false;
  for (std::size_t start = 0; start < seen.size(); ++start) {
    if (seen[start]) continue;
    seen[start] = true;
    group = {{start / size, start % size}};
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < group.size(); ++i) {
      const auto [y, x] = group[i];
      sum += before[y][x];
      for (const auto& [v, u] : {std::pair{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}}) {
        if (v >= size || u >= size || seen[v * size + u]) continue;
        const auto gap = std::abs(std::int64_t{before[y][x]} - before[v][u]);
        if (gap < range.low || gap > range.high) continue;
        seen[v * size + u] = true;
        group.emplace_back(v, u);
      }
    }
    moved = moved || group.size() > 1;
    for (const auto& [y, x] : group) rows[y][x] = static_cast<Amount>(sum / group.size());
  }
  return moved;
}

Rows random_rows(Random& random, std::size_t size, Amount least, Amount most) {
  Rows rows(size, std::vector<Amount>(size));
  for (auto& row : rows) std::ranges::generate(row, [&] { return random.between(least, most); });
  return rows;
}

void expect_twin_agrees(const Rows& start, Range range, std::uint64_t most_rounds = 400,
                        std::initializer_list<unsigned> thread_counts = {1}) {
  Rows rows = start;
  std::uint64_t rounds = 0;
  while (rounds < most_rounds && plain_round(rows, range)) ++rounds;
  Rows further = rows;
  const bool finished = !plain_round(further, range);
  for (const unsigned threads : thread_counts) {
    for (const bool portable : {false, true}) {
      const Result result = solve(Grid(start), range, {most_rounds, {threads, portable, {}}});
      ASSERT_EQ(result.rounds, rounds) << start.size() << " on " << threads;
      ASSERT_EQ(result.finished, finished);
      ASSERT_TRUE(result.grid.rows() == rows) << start.size() << " on " << threads;
    }
  }
}

TEST(Eggmold, SmallRandomGrids) {
  Random random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    const auto most = random.pick<Amount>({2, 5, 20, 100});
    const auto low = random.between<Amount>(1, most / 2);
    const Rows rows = random_rows(random, random.between(1, 9), 0, most);
    expect_twin_agrees(rows, {low, random.between(low, most)}, random.pick({0, 1, 2, 400, 400}));
  }
}

TEST(Eggmold, SizesAroundTheWordAndAmountsAroundTheCellWidths) {
  Random random(2);
  for (const std::size_t size : {31, 33, 63, 64, 65, 127, 128, 129}) {
    for (const Amount most : {255U, 256U, 65'535U, 65'536U, kMaxAmount}) {
      Rows rows = random_rows(random, size, 0, 255);
      if (random.chance(50)) rows = random_rows(random, size, 0, most);
      rows[size / 2][size - 1] = most;
      const Amount unit = std::ranges::max(rows[0]) / 50 + 1;
      expect_twin_agrees(rows, {unit * 2, unit * random.between<Amount>(3, 15)}, 40);
      expect_twin_agrees(rows, {1, kMaxAmount}, 3);
    }
  }
}

TEST(Eggmold, RangesBeyondTheCellWidth) {
  const Rows rows{{0, 255}, {255, 0}};
  for (const Range range : {Range{255, 255}, {256, 300}, {255, 256}, {1, 254}, {511, 511}}) {
    expect_twin_agrees(rows, range);
  }
}

TEST(Eggmold, AnyNumberOfStrips) {
  Random random(3);
  expect_twin_agrees(random_rows(random, 257, 0, 100), {5, 20}, 100, {1, 2});
  expect_twin_agrees(random_rows(random, 321, 0, 100), {1, 20}, 12, {2, 3});
  expect_twin_agrees(random_rows(random, 513, 0, 100), {1, 45}, 3, {3, 7, 8});
  expect_twin_agrees(random_rows(random, 384, kMaxAmount - 100, kMaxAmount), {1, 100}, 2, {4});
}

TEST(Eggmold, TheMostRunsAndTheMostGroups) {
  constexpr std::size_t kSize = 258;
  Rows columns(kSize, std::vector<Amount>(kSize));
  Rows dominoes = columns;
  for (std::size_t y = 0; y < kSize; ++y) {
    for (std::size_t x = 0; x < kSize; ++x) {
      columns[y][x] = x % 2 * 100 + y % 2;
      dominoes[y][x] = columns[y][x] + y / 2 % 2 * 20;
    }
  }
  expect_twin_agrees(columns, {1, 1}, 5, {1, 2});
  expect_twin_agrees(dominoes, {1, 1}, 5, {1, 2});
}

TEST(Eggmold, ChecksItsArguments) {
  const Grid grid(Rows{{1, 2}, {3, kMaxAmount}});
  EXPECT_THROW(solve(grid, {0, 1}), std::invalid_argument);
  EXPECT_THROW(solve(grid, {2, 1}), std::invalid_argument);
  EXPECT_THROW(solve(grid, {1, kMaxAmount + 1}), std::invalid_argument);
  EXPECT_THROW(solve(Grid(kMaxSize), {1, 1}), std::invalid_argument);
  EXPECT_THROW(Grid(kMaxSize + 1), std::invalid_argument);
  EXPECT_THROW(Grid(Rows{}), std::invalid_argument);
  EXPECT_THROW(Grid(Rows{{1, 2}, {3}}), std::invalid_argument);
  EXPECT_THROW(Grid(Rows{{1, 2}, {3, kMaxAmount + 1}}), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(grid.row(2)), std::out_of_range);
}

TEST(Eggmold, IsSafeFromSeveralThreads) {
  Random random(4);
  const Grid grid(random_rows(random, 300, 0, 100));
  const auto settle = [&] { return solve(grid, {10, 40}).grid.rows(); };
  auto other = std::async(std::launch::async, settle);
  EXPECT_TRUE(settle() == other.get());
}

}  // namespace
}  // namespace tamsaek::eggmold
