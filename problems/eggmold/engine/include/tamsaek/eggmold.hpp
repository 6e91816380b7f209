#pragma once
// Egg mold: neighbouring cells pool their amounts, round after round, until none can.

#include <cstddef>
#include <cstdint>
#include <limits>
#include <variant>
#include <vector>

#include "tamsaek/execution.hpp"

namespace tamsaek::eggmold {

using Amount = std::uint32_t;

inline constexpr std::size_t kMaxSize = 8192;
inline constexpr Amount kMaxAmount = 1'000'000'000;

/// A square of amounts, kept in cells of one, two or four bytes: the narrowest that they fit.
class Grid {
 public:
  /// A grid of this side with no rows yet. Throws std::invalid_argument unless 1 to kMaxSize.
  explicit Grid(std::size_t size);
  /// A whole grid. Throws std::invalid_argument as append_row does, or if it is not square.
  explicit Grid(const std::vector<std::vector<Amount>>& rows);

  /// Throws std::invalid_argument for a wrong length, an amount past kMaxAmount or a full grid.
  void append_row(const std::vector<Amount>& amounts);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool complete() const { return rows_ == size_; }
  /// Rows are numbered from 0. Throws std::out_of_range for one that has not been appended.
  [[nodiscard]] std::vector<Amount> row(std::size_t index) const;
  [[nodiscard]] std::vector<std::vector<Amount>> rows() const;

 private:
  friend struct GridAccess;

  template <class Cell>
  void widen_to();

  std::size_t size_;
  std::size_t rows_ = 0;
  std::variant<std::vector<std::uint8_t>, std::vector<std::uint16_t>, std::vector<Amount>> cells_;
};

/// A wall opens when the amounts beside it differ by at least `low` and at most `high`.
struct Range {
  Amount low = 1;
  Amount high = 1;
};

struct Options {
  /// Stop after this many rounds, even if another would follow.
  std::uint64_t max_rounds = std::numeric_limits<std::uint64_t>::max();
  Execution execution;
};

struct Result {
  /// False when max_rounds were played and a wall could still open.
  bool finished;
  /// The rounds that opened a wall.
  std::uint64_t rounds;
  /// The amounts after those rounds.
  Grid grid;
  /// Cells examined: all of them in a dense round, the changed ones in a sparse round.
  std::uint64_t work;
};

/// Plays the rounds. Move the grid in to spare a copy.
///
/// A round costs time in proportion to the cells that changed in the round before. Amounts up to
/// 255 take at most 12 bytes a cell in all. Safe to call from several threads.
/// Throws std::invalid_argument unless the grid is complete and 1 <= low <= high <= kMaxAmount.
Result solve(Grid grid, Range range, const Options& options = {});

}  // namespace tamsaek::eggmold
