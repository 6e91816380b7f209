#include "eggmold/kit/shrink.hpp"

#include <algorithm>
#include <set>

#include "base/random.hpp"
#include "eggmold/kit/format.hpp"
#include "problem/shrinking.hpp"

namespace tamsaek::eggmold {
namespace {

/// Without `count` rows from `first_row` on, and as many columns from `first_column` on.
Mold cropped(const Mold& mold, int first_row, int first_column, int count) {
  Mold rest{mold.size - count, mold.range, {}};
  for (int cell = 0; cell < mold.size * mold.size; ++cell) {
    const int row = cell / mold.size - first_row;
    const int column = cell % mold.size - first_column;
    if ((0 <= row && row < count) || (0 <= column && column < count)) continue;
    rest.amounts.push_back(mold.amounts[cell]);
  }
  return rest;
}

template <class Take>
bool offer_crops(const Mold& mold, const Take& take) {
  constexpr int kSmall = 6;
  for (int count = mold.size / 2; count > 0; count /= 2) {
    // A large grid loses its edges; a small one any row and column.
    const int stride = mold.size <= kSmall ? 1 : mold.size - count;
    for (int row = mold.size - count; row >= 0; row -= stride) {
      for (int column = mold.size - count; column >= 0; column -= stride) {
        if (take(cropped(mold, row, column, count))) return true;
      }
    }
  }
  return false;
}

// Lowering one amount changes every later round, so that way down is long. Most faults also show
// on one of a few tiny grids, which are always the same and so are tried once.
template <class Take>
bool offer_tiny_grids(const Mold& mold, const Take& take) {
  constexpr int kEachSize = 24;
  constexpr Amount kMostAmount = 5;
  // A grid of the same size is a step down only if its amounts are lower.
  const int largest_size = std::ranges::max(mold.amounts) > kMostAmount ? mold.size : mold.size - 1;
  Random random(1);
  for (int size = 2; size <= std::min(3, largest_size); ++size) {
    for (int i = 0; i < kEachSize; ++i) {
      const auto low = random.between<Amount>(1, 2);
      Mold tiny{size, {low, low + random.between<Amount>(0, 2)}, {}};
      while (std::ssize(tiny.amounts) < size * size) {
        tiny.amounts.push_back(random.between<Amount>(0, kMostAmount));
      }
      if (take(tiny)) return true;
    }
  }
  return false;
}

template <class Take>
bool offer_lower_all_over(const Mold& mold, const Take& take) {
  const auto mapped = [&](Range range, const auto& change) {
    Mold lower{mold.size, range, mold.amounts};
    std::ranges::transform(lower.amounts, lower.amounts.begin(), change);
    return lower;
  };
  const Amount least = std::ranges::min(mold.amounts);
  for (const Amount floor : lower_than(least)) {
    if (take(mapped(mold.range, [&](Amount amount) { return amount - least + floor; })))
      return true;
  }
  const Range halved{(mold.range.low + 1) / 2, (mold.range.high + 1) / 2};
  if (std::ranges::max(mold.amounts) > 0 && take(mapped(halved, [](Amount a) { return a / 2; }))) {
    return true;
  }
  for (const Amount common : std::set(mold.amounts.begin(), mold.amounts.end())) {
    // The amounts from this one up come down, and the range with them.
    for (const Amount rest : lower_than(std::min(common, mold.range.low - 1))) {
      const Amount drop = std::min(common, mold.range.low - 1) - rest;
      const Range lower{mold.range.low - drop, mold.range.high - drop};
      if (take(mapped(lower, [&](Amount a) { return a >= common ? a - drop : a; }))) return true;
    }
    if (std::ranges::count(mold.amounts, common) < 2) continue;
    for (const Amount lower : lower_than(common)) {
      if (take(mapped(mold.range, [&](Amount a) { return a == common ? lower : a; }))) return true;
    }
  }
  return false;
}

}  // namespace

void shrink(std::string_view input, std::string_view /*output*/, const Offer& offer) {
  const Mold mold = parse(input);
  const auto take = [&](const Mold& smaller) { return offer(write(smaller)); };
  if (offer_crops(mold, take) || offer_tiny_grids(mold, take) || offer_lower_all_over(mold, take))
    return;
  for (const Amount low : lower_than(mold.range.low)) {
    if (take({mold.size, {low, mold.range.high}, mold.amounts})) return;
  }
  for (const Amount extra : lower_than(mold.range.high - mold.range.low)) {
    if (take({mold.size, {mold.range.low, mold.range.low + extra}, mold.amounts})) return;
  }
  for (std::size_t cell = 0; cell < mold.amounts.size(); ++cell) {
    Mold lower = mold;
    for (const Amount amount : lower_than(mold.amounts[cell])) {
      lower.amounts[cell] = amount;
      if (take(lower)) return;
    }
  }
}

}  // namespace tamsaek::eggmold
