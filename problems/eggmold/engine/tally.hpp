#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "tamsaek/eggmold.hpp"

namespace tamsaek::eggmold {

/// The sum and the count of some cells.
template <class Cell>
class Totals {
 public:
  void add(std::uint64_t sum, std::uint64_t count) {
    sum_ += sum;
    count_ += count;
  }
  [[nodiscard]] std::uint64_t sum() const { return sum_; }
  [[nodiscard]] std::uint64_t count() const { return count_; }

 private:
  std::uint64_t sum_ = 0;
  std::uint64_t count_ = 0;
};

/// For byte cells both numbers fit in one word, even on the largest grid.
template <>
class Totals<std::uint8_t> {
 public:
  void add(std::uint64_t sum, std::uint64_t count) { word_ += sum + (count << kSumBits); }
  [[nodiscard]] std::uint64_t sum() const { return word_ % (std::uint64_t{1} << kSumBits); }
  [[nodiscard]] std::uint64_t count() const { return word_ >> kSumBits; }

 private:
  static constexpr int kSumBits = 35;
  static_assert(UINT8_MAX * kMaxSize * kMaxSize < std::uint64_t{1} << kSumBits);
  static_assert(kMaxSize * kMaxSize < std::uint64_t{1} << (64 - kSumBits));

  std::uint64_t word_ = 0;
};

/// A group's totals. With a count of zero, the sum's place holds a mean or a taker instead.
template <class Cell>
class Tally {
 public:
  void add(std::uint64_t sum, std::uint64_t count) { totals_.add(sum, count); }
  void add(const Tally& other) { add(other.totals_.sum(), other.totals_.count()); }

  void settle() { *this = holding(totals_.sum() / totals_.count()); }
  /// After settle().
  [[nodiscard]] Cell mean() const { return static_cast<Cell>(totals_.sum()); }

  /// Hands over the totals, and remembers to whom.
  Tally take(std::uint32_t taker) { return std::exchange(*this, holding(taker)); }
  [[nodiscard]] std::optional<std::uint32_t> taken_by() const {
    if (totals_.count() != 0) return std::nullopt;
    return static_cast<std::uint32_t>(totals_.sum());
  }

 private:
  static Tally holding(std::uint64_t value) {
    Tally tally;
    tally.add(value, 0);
    return tally;
  }

  Totals<Cell> totals_;
};

}  // namespace tamsaek::eggmold
