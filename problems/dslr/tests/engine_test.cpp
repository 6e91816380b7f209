#include <gtest/gtest.h>

#include <algorithm>
#include <deque>
#include <future>
#include <stdexcept>
#include <unordered_map>

#include "../engine/searches.hpp"
#include "base/random.hpp"
#include "tamsaek/dslr.hpp"

namespace tamsaek::dslr {
namespace {

Value size_of(int digits) { return std::stoull("1" + std::string(digits, '0')); }

// Works on the digits themselves, so it shares no arithmetic with the engine.
Value apply(Value value, char command, int digits) {
  const Value size = size_of(digits);
  if (command == 'D') return 2 * value % size;
  if (command == 'S') return (value + size - 1) % size;
  std::string text = std::to_string(size + value).substr(1);
  std::rotate(text.begin(), command == 'L' ? text.begin() + 1 : text.end() - 1, text.end());
  return std::stoull(text);
}

// The plain twin: the textbook search's string for every value within `depth` commands.
std::unordered_map<Value, std::string> plain_routes(Value from, int digits,
                                                    std::size_t depth = 99) {
  std::unordered_map<Value, std::string> routes{{from, ""}};
  for (std::deque<Value> queue{from}; !queue.empty(); queue.pop_front()) {
    const std::string route = routes[queue.front()];
    if (route.size() == depth) break;
    for (const char command : {'D', 'S', 'L', 'R'}) {
      const Value next = apply(queue.front(), command, digits);
      if (routes.try_emplace(next, route + command).second) queue.push_back(next);
    }
  }
  return routes;
}

struct Cases {
  std::vector<Query> queries;
  std::string expected;

  void add_from(Value from, int digits, int percent, std::size_t depth = 99) {
    Random random(from);
    for (const auto& [to, route] : plain_routes(from, digits, depth)) {
      if (!random.chance(percent)) continue;
      queries.push_back({from, to});
      expected += route + '\n';
    }
  }
};

Options with(int digits, unsigned threads = 1, bool portable = false) {
  Options options;
  options.digits = digits;
  options.execution.threads = threads;
  options.execution.portable = portable;
  return options;
}

void expect_both_searches_right(const Cases& cases, int digits) {
  for (const Options& options : {with(digits), with(digits, 3, true)}) {
    EXPECT_TRUE(search_from_both_ends(cases.queries, options).commands.text() == cases.expected);
    if (digits < kMinSharedDigits) continue;
    EXPECT_TRUE(search_shared(cases.queries, options).commands.text() == cases.expected);
  }
  EXPECT_TRUE(solve(cases.queries, with(digits)).commands.text() == cases.expected);
}

TEST(Dslr, EveryPairOfOneAndTwoDigits) {
  for (const int digits : {1, 2}) {
    Cases cases;
    for (Value from = 0; from < size_of(digits); ++from) cases.add_from(from, digits, 100);
    expect_both_searches_right(cases, digits);
  }
}

TEST(Dslr, ManyAndFewQueriesPerTarget) {
  for (const int digits : {3, 4}) {
    for (const int percent : {3, 100}) {
      Cases cases;
      for (const Value from : {0, 1, 500, 671, 999, 111}) cases.add_from(from, digits, percent);
      expect_both_searches_right(cases, digits);
    }
  }
}

TEST(Dslr, FiveDigits) {
  Cases cases;
  cases.add_from(50'000, 5, 1);
  expect_both_searches_right(cases, 5);
}

TEST(Dslr, WideRegistersGiveTheFirstShortestString) {
  Random random(1);
  for (int digits = 6; digits <= kMaxDigits; ++digits) {
    Cases cases;
    for (const Value from : {Value{0}, size_of(digits) / 2, random.next() % size_of(digits)}) {
      cases.add_from(from, digits, 2, 9);
    }
    EXPECT_TRUE(solve(cases.queries, with(digits, 2)).commands.text() == cases.expected) << digits;
  }
}

TEST(Dslr, SearchesAgreeOnFarSixDigitPairs) {
  Random random(2);
  std::vector<Query> queries(40);
  for (Query& query : queries) query = {random.next() % 1'000'000, random.next() % 1'000'000};
  EXPECT_EQ(search_shared(queries, with(6)).commands.text(),
            search_from_both_ends(queries, with(6)).commands.text());
}

TEST(Dslr, FarNineDigitPairReplays) {
  const Result result = solve({{123'456'789, 918'273'645}}, with(9));
  Value value = 123'456'789;
  for (const char command : result.commands[0]) value = apply(value, command, 9);
  EXPECT_EQ(value, 918'273'645U);
}

TEST(Dslr, GivesUpAtItsMemoryBudgetWhateverTheThreads) {
  const std::vector<Query> queries{{123'456'789, 918'273'645}, {5, 555'123'987}};
  for (const std::size_t kilobytes : {1, 1 << 10, 8 << 10, 16 << 10, 64 << 10}) {
    Options one = with(9, 1);
    Options two = with(9, 2);
    one.max_bytes = two.max_bytes = kilobytes << 10;
    const Result result = solve(queries, one);
    EXPECT_EQ(result.commands.text(), solve(queries, two).commands.text());
    EXPECT_EQ(result.commands.size(), result.finished ? 2U : 0U);
    EXPECT_EQ(result.finished, kilobytes > 1) << kilobytes;
  }
}

TEST(Dslr, ATightBudgetGivesTheSameStringsOrNone) {
  Random random(3);
  int gave_up = 0;
  int looked_ahead = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const Query query{random.next() % 100'000'000, random.next() % 100'000'000};
    const std::vector<Query> queries{query, {query.to, query.from}};
    Options tight = with(8, 1 + trial % 2);
    tight.max_bytes = random.pick({1, 400, 800, 1600, 3200}) << 10;
    const Result result = solve(queries, tight);
    const Result ample = solve(queries, with(8));
    EXPECT_EQ(result.commands.text(), result.finished ? ample.commands.text() : "");
    gave_up += result.finished ? 0 : 1;
    looked_ahead += result.finished && result.work > ample.work ? 1 : 0;
  }
  EXPECT_GT(gave_up, 5);
  EXPECT_GT(looked_ahead, 5);
}

TEST(Dslr, ChecksItsArguments) {
  EXPECT_EQ(solve({}).commands.size(), 0U);
  EXPECT_EQ(solve({{9999, 9999}}).commands[0], "");
  EXPECT_THROW(solve({{10'000, 1}}), std::invalid_argument);
  EXPECT_THROW(solve({{1, 10'000}}), std::invalid_argument);
  EXPECT_THROW(solve({}, with(0)), std::invalid_argument);
  EXPECT_THROW(solve({}, with(kMaxDigits + 1)), std::invalid_argument);
  EXPECT_THROW(solve({}, with(4, kMaxThreads + 1)), std::invalid_argument);
  EXPECT_THROW(static_cast<void>(solve({{1, 2}}).commands[1]), std::out_of_range);
}

TEST(Dslr, IsSafeFromSeveralThreads) {
  Cases cases;
  cases.add_from(7, 4, 50);
  auto other = std::async(std::launch::async, [&] { return solve(cases.queries); });
  EXPECT_TRUE(solve(cases.queries).commands.text() == cases.expected);
  EXPECT_TRUE(other.get().commands.text() == cases.expected);
}

// Minutes long: run with --gtest_also_run_disabled_tests.
TEST(Dslr, DISABLED_AllHundredMillionPairs) {
  std::size_t longest = 0;
  for (Value first = 0; first < 10'000; first += 100) {
    Cases cases;
    for (Value from = first; from < first + 100; ++from) cases.add_from(from, 4, 100);
    const Result shared = search_shared(cases.queries, {});
    ASSERT_TRUE(shared.commands.text() == cases.expected) << first;
    ASSERT_TRUE(search_from_both_ends(cases.queries, {}).commands.text() == cases.expected);
    for (std::size_t i = 0; i < cases.queries.size(); ++i)
      longest += shared.commands[i].size() >= 14;
  }
  EXPECT_EQ(longest, 97U);
}

}  // namespace
}  // namespace tamsaek::dslr
