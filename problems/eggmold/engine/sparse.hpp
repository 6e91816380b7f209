#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "board.hpp"
#include "core/pages.hpp"

namespace tamsaek::eggmold {

/// Rounds that flood only from the cells that merged in the round before: a wall between two
/// cells that did not was shut then, and is shut now.
template <class Cell>
class SparseRounds {
 public:
  /// A round may be played while no more than `most_seeds` cells merged in the one before.
  SparseRounds(Board<Cell> board, std::size_t most_seeds)
      : board_(board),
        pooled_(board.size * board.size),
        // Every cell that merges is a seed or lies beside one.
        lists_(2 * (5 * most_seeds + 1)) {
    if constexpr (sizeof(Cell) == 1) {
      for (int difference = 0; difference <= UINT8_MAX; ++difference) {
        byte_opens_[UINT8_MAX + difference] = byte_opens_[UINT8_MAX - difference] =
            board.opens(0, static_cast<Cell>(difference));
      }
    }
  }

  void start_from(const std::vector<Position>& merged) {
    std::ranges::copy(merged, merged_);
    merged_count_ = merged.size();
  }

  /// Plays a round, and returns how many cells merged in it.
  std::size_t play() {
    std::swap(seeds_, merged_);
    const Board<Cell> board = board_;
    bool* pooled = pooled_.data();
    Position* const first = merged_;
    Position* end = first;
    for (const Position seed : std::span(seeds_, merged_count_)) {
      if (!pooled[seed.index]) end = pool_from(seed, board, pooled, end);
    }
    for (const Position cell : std::span(first, end)) pooled[cell.index] = false;
    return merged_count_ = static_cast<std::size_t>(end - first);
  }

 private:
  // One cell at a time, looking a byte's difference up beats working it out.
  [[nodiscard]] bool opens(Board<Cell> board, std::size_t amount, Cell other) const {
    if constexpr (sizeof(Cell) == 1) return (&byte_opens_[UINT8_MAX] - amount)[other];
    return board.opens(static_cast<Cell>(amount), other);
  }

  // Lists the seed's group at `group`, and returns its end. The mean is written at once; `pooled`
  // keeps those cells out of the round's other groups.
  Position* pool_from(Position seed, Board<Cell> board, bool* pooled, Position* group) const {
    const auto size = static_cast<std::uint32_t>(board.size);
    Position* end = group;
    *end++ = seed;
    std::uint64_t sum = 0;
    for (const Position* cell = group; cell != end; ++cell) {
      const Position here = *cell;
      const Cell amount = board.cells[here.index];
      sum += amount;
      pooled[here.index] = true;
      const auto visit = [&](Position next) {
        if (!opens(board, amount, board.cells[next.index]) || pooled[next.index]) return;
        pooled[next.index] = true;
        *end++ = next;
      };
      if (here.index >= size) visit({here.index - size, here.column});
      if (here.column > 0) visit({here.index - 1, here.column - 1});
      if (here.column + 1 < size) visit({here.index + 1, here.column + 1});
      if (here.index + size < size * size) visit({here.index + size, here.column});
    }
    const auto count = static_cast<std::uint64_t>(end - group);
    if (count == 1) {
      pooled[seed.index] = false;
      return group;
    }
    // Most groups are pairs, and the next round waits for this division.
    const auto mean = static_cast<Cell>(count == 2 ? sum / 2 : sum / count);
    for (const Position cell : std::span(group, end)) board.cells[cell.index] = mean;
    return end;
  }

  Board<Cell> board_;
  core::Pages<bool> pooled_;
  core::Pages<Position> lists_;
  Position* seeds_ = lists_.data();
  Position* merged_ = seeds_ + lists_.size() / 2;
  std::array<bool, 2 * UINT8_MAX + 1> byte_opens_{};
  std::size_t merged_count_ = 0;
};

}  // namespace tamsaek::eggmold
