// An order is the end line of the token on each line, and its index is its Lehmer code. A rung
// changes only two neighbouring digits of that code, so it moves whole blocks of the table.

#include "sweep.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/pages.hpp"

namespace tamsaek::ladder {
namespace {

using Cost = std::uint8_t;
using Order = std::vector<int>;

constexpr Cost kNever = 254;
constexpr int kMostLines = 10;
constexpr std::size_t kMostBytes = std::size_t{256} << 20;
constexpr std::size_t kLongBlock = 24;

std::size_t factorial(int n) {
  std::size_t product = 1;
  for (; n > 1; --n) product *= static_cast<std::size_t>(n);
  return product;
}

std::size_t index_of(const Order& order) {
  std::size_t index = 0;
  for (auto token = order.begin(); token != order.end(); ++token) {
    const auto smaller = std::count_if(token, order.end(), [&](int end) { return end < *token; });
    index = index * static_cast<std::size_t>(order.end() - token) + smaller;
  }
  return index;
}

/// Calls pair(a, b) for every two indices that a rung in this gap exchanges.
template <class Pair>
void for_each_pair(int lines, int gap, const Pair& pair) {
  const auto radix = static_cast<std::size_t>(lines - gap);
  const std::size_t block = factorial(lines - gap - 2);
  const std::size_t period = factorial(lines - gap);
  const std::size_t orders = factorial(lines);
  // Short blocks are visited across a window that stays in the cache, to keep the inner loop long.
  const std::size_t window = block >= kLongBlock ? period : std::min<std::size_t>(orders, 5040);
  for (std::size_t base = 0; base < orders; base += window) {
    for (std::size_t low = 0; low + 1 < radix; ++low) {
      for (std::size_t high = low; high + 1 < radix; ++high) {
        const std::size_t a = base + (low * (radix - 1) + high) * block;
        const std::size_t b = base + ((high + 1) * (radix - 1) + low) * block;
        if (block >= kLongBlock) {
          for (std::size_t i = 0; i < block; ++i) pair(a + i, b + i);
          continue;
        }
        for (std::size_t i = 0; i < block; ++i) {
          for (std::size_t step = i; step < window; step += period) pair(a + step, b + step);
        }
      }
    }
  }
}

/// Turns the costs from the bottom of a row into the costs from its top.
void climb_row(const Weave& weave, int row, Cost* costs, Cost* lagging) {
  // `lagging` is the table from before the neighbouring slot, whose rung would touch this one.
  bool beside_free = false;
  for (int gap = 0; gap + 1 < weave.lines(); ++gap) {
    if (weave.has_rung(row, gap)) {
      for_each_pair(weave.lines(), gap,
                    [=](std::size_t a, std::size_t b) { std::swap(costs[a], costs[b]); });
    }
    const bool free = weave.is_free(row, gap);
    if (free && !beside_free) std::copy_n(costs, factorial(weave.lines()), lagging);
    beside_free = free;
    if (!free) continue;
    for_each_pair(weave.lines(), gap, [=](std::size_t a, std::size_t b) {
      const Cost keep_a = costs[a];
      const Cost keep_b = costs[b];
      const auto cross_a = static_cast<Cost>(lagging[b] + 1);
      const auto cross_b = static_cast<Cost>(lagging[a] + 1);
      costs[a] = keep_a < cross_a ? keep_a : cross_a;
      costs[b] = keep_b < cross_b ? keep_b : cross_b;
      lagging[a] = keep_a;
      lagging[b] = keep_b;
    });
  }
}

/// Adds to this row the rungs that leave the fewest in all, and moves the tokens below it.
void descend_row(const Weave& weave, int row, const Cost* below, Order& order,
                 std::vector<Rung>& added) {
  const int gaps = weave.lines() - 1;
  int best_cost = kAnyRungs;
  unsigned best_set = 0;
  Order best_order;
  for (unsigned set = 0; set < 1U << gaps; ++set) {
    Order next = order;
    bool legal = (set & set << 1) == 0;
    int cost = 0;
    for (int gap = 0; gap < gaps; ++gap) {
      const bool chosen = (set >> gap & 1) != 0;
      if (chosen || weave.has_rung(row, gap)) std::swap(next[gap], next[gap + 1]);
      if (chosen) ++cost;
      if (chosen && !weave.is_free(row, gap)) legal = false;
    }
    cost += below[index_of(next)];
    if (!legal || cost >= best_cost) continue;
    best_cost = cost;
    best_set = set;
    best_order = next;
  }
  order = best_order;
  for (int gap = 0; gap < gaps; ++gap) {
    if ((best_set >> gap & 1) != 0) added.push_back({row + 1, gap + 1});
  }
}

}  // namespace

std::optional<std::uint64_t> sweep_nodes(const Weave& weave) {
  if (weave.lines() > kMostLines || weave.room() >= kNever) return std::nullopt;
  const std::size_t orders = factorial(weave.lines());
  if (orders * (weave.rows() + 2) > kMostBytes) return std::nullopt;
  return orders;
}

std::optional<std::vector<Rung>> sweep(const Weave& weave) {
  const std::size_t orders = factorial(weave.lines());
  const core::Pages<Cost> tables(orders * (weave.rows() + 2));
  const auto from_row = [&](int row) { return &tables[orders * row]; };
  std::fill_n(from_row(weave.rows()), orders, kNever);
  from_row(weave.rows())[0] = 0;
  for (int row = weave.rows() - 1; row >= 0; --row) {
    std::copy_n(from_row(row + 1), orders, from_row(row));
    climb_row(weave, row, from_row(row), from_row(weave.rows() + 1));
  }

  Order order;
  for (const Strand goal : weave.start()) order.push_back(weave.end_line(goal));
  if (from_row(0)[index_of(order)] == kNever) return std::nullopt;
  std::vector<Rung> added;
  for (int row = 0; row < weave.rows(); ++row) {
    descend_row(weave, row, from_row(row + 1), order, added);
  }
  return added;
}

}  // namespace tamsaek::ladder
