#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board.hpp"
#include "core/pages.hpp"

namespace tamsaek::eggmold {

/// Rounds that flood only from the cells that merged in the round before: a wall between two
/// cells that did not was shut then, and is shut now.
template <class Cell>
class SparseRounds {
 public:
  explicit SparseRounds(Board<Cell> board) : board_(board), pooled_(board.size * board.size) {}

  void start_from(std::vector<Position> merged) { merged_ = std::move(merged); }

  /// Plays a round, and returns how many cells merged in it.
  std::size_t play() {
    seeds_.swap(merged_);
    merged_.clear();
    for (const Position seed : seeds_) {
      if (!pooled_[index(seed)]) pool_from(seed);
    }
    for (const Position cell : merged_) pooled_[index(cell)] = false;
    return merged_.size();
  }

 private:
  [[nodiscard]] std::size_t index(Position cell) const {
    return cell.row * board_.size + cell.column;
  }

  // The mean is written at once; `pooled_` keeps those cells out of the round's other groups.
  void pool_from(Position seed) {
    const Board<Cell> board = board_;
    bool* pooled = pooled_.data();
    const std::size_t first = merged_.size();
    std::uint64_t sum = 0;
    merged_.push_back(seed);
    pooled[index(seed)] = true;
    for (std::size_t i = first; i < merged_.size(); ++i) {
      const auto [row, column] = merged_[i];
      const std::size_t here = index(merged_[i]);
      const Cell amount = board.cells[here];
      sum += amount;
      const auto visit = [&](std::size_t next, int next_row, int next_column) {
        if (!board.opens(amount, board.cells[next]) || pooled[next]) return;
        pooled[next] = true;
        merged_.push_back(
            {static_cast<std::uint16_t>(next_row), static_cast<std::uint16_t>(next_column)});
      };
      if (row > 0) visit(here - board.size, row - 1, column);
      if (column > 0) visit(here - 1, row, column - 1);
      if (column + 1U < board.size) visit(here + 1, row, column + 1);
      if (row + 1U < board.size) visit(here + board.size, row + 1, column);
    }
    const auto group = std::span(merged_).subspan(first);
    if (group.size() == 1) {
      pooled[index(seed)] = false;
      merged_.pop_back();
      return;
    }
    const auto mean = static_cast<Cell>(sum / group.size());
    for (const Position cell : group) board.cells[index(cell)] = mean;
  }

  Board<Cell> board_;
  core::Pages<bool> pooled_;
  std::vector<Position> seeds_;
  std::vector<Position> merged_;
};

}  // namespace tamsaek::eggmold
