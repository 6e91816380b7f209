#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "core/team.hpp"
#include "core/vectors.hpp"
#include "strip.hpp"

namespace tamsaek::eggmold {

/// Rounds over the whole grid, one strip of rows to a thread.
template <class Cell>
class DenseRounds {
 public:
  DenseRounds(Board<Cell> board, unsigned threads, bool portable)
      : team_(threads), portable_(portable) {
    strips_.reserve(threads);
    for (std::size_t i = 0; i < threads; ++i) {
      strips_.emplace_back(board, board.size * i / threads, board.size * (i + 1) / threads);
    }
  }

  /// Finds the next round's groups, and returns how many cells are in them.
  std::size_t gather() {
    team_.run([&](unsigned member) {
      core::with_vectors(portable_, [&](auto isa) { strips_[member].gather(isa); });
    });
    std::size_t active = 0;
    for (const Strip<Cell>& strip : strips_) active += strip.active_cells();
    return active;
  }

  /// Plays the gathered round.
  void pour() {
    if (strips_.size() > 1) stitch();
    team_.run([&](unsigned member) {
      core::with_vectors(portable_, [&](auto /*isa*/) { strips_[member].pour(); });
    });
  }

  [[nodiscard]] std::vector<Position> active_cells() const {
    std::vector<Position> positions;
    for (const Strip<Cell>& strip : strips_) strip.list_active(positions);
    return positions;
  }

 private:
  // A group that crosses strips has a tally in each. All of them get the whole group's total.
  void stitch() {
    std::vector<Tally<Cell>*> ends;  // the two sides of each open wall between strips
    for (std::size_t i = 1; i < strips_.size(); ++i) {
      const Strip<Cell>& upper = strips_[i - 1];
      const Strip<Cell>& lower = strips_[i];
      for (std::size_t wall = 0; wall < lower.top_edge().size(); ++wall) {
        ends.push_back(upper.tally_of(upper.bottom_edge()[wall]));
        ends.push_back(lower.tally_of(lower.top_edge()[wall]));
      }
    }
    std::vector<std::uint32_t> root(ends.size());
    std::iota(root.begin(), root.end(), 0);
    // Each tally is taken out once, and its place remembers which end took it.
    std::vector<Tally<Cell>> totals(ends.size());
    for (std::uint32_t end = 0; end < ends.size(); ++end) {
      if (const auto taker = ends[end]->taken_by()) {
        unite(root.data(), *taker, end);
      } else {
        totals[end] = ends[end]->take(end);
      }
      if (end % 2 == 1) unite(root.data(), end - 1, end);
    }
    for (std::uint32_t end = 0; end < ends.size(); ++end) {
      root[end] = root[root[end]];
      if (root[end] != end) totals[root[end]].add(totals[end]);
    }
    for (std::uint32_t end = 0; end < ends.size(); ++end) *ends[end] = totals[root[end]];
  }

  core::Team team_;
  bool portable_;
  std::vector<Strip<Cell>> strips_;
};

}  // namespace tamsaek::eggmold
