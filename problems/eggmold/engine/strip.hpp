#pragma once
// One thread's rows in a dense round.
//
// Vector comparisons give one bit per wall. A run is a stretch of a row joined by open walls, or a
// lone cell whose wall above or below is open; all other cells are skipped 64 at a time. Runs are
// numbered in reading order, so a cell's run is a count of the start bits before it. Open walls
// between rows join the runs into groups.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "board.hpp"
#include "core/pages.hpp"
#include "core/vectors.hpp"
#include "forest.hpp"
#include "tally.hpp"

namespace tamsaek::eggmold {

template <class Cell>
class Strip {
 public:
  Strip(Board<Cell> board, std::size_t first_row, std::size_t end_row)
      : board_(board),
        first_row_(first_row),
        end_row_(end_row),
        words_((board.size + core::kWordBits - 1) / core::kWordBits),
        stretches_(words_ * (end_row - first_row) + 1),
        group_(board.size * (end_row - first_row) + 1),
        // A group has two cells here, or crosses an edge of the strip.
        tallies_(group_.size() / 2 + 2 * board.size),
        above_(words_),
        joins_(board.size + 1) {}

  /// Finds the groups within these rows and adds up their cells. Reads the rows on either side.
  template <class Isa>
  void gather(Isa /*isa*/) {
    stretch_count_ = 0;
    run_count_ = 0;
    for (std::size_t word = 0; word < words_; ++word) {
      above_[word] = {};
      if (first_row_ > 0) above_[word].down = open_walls<Isa>(first_row_ - 1, word, board_.size);
    }
    for (std::size_t row = first_row_; row < end_row_; ++row) {
      link_row<Isa>(row);
      if (row == first_row_) list_runs(&Walls::up, top_edge_);
    }
    list_runs(&Walls::down, bottom_edge_);
    number_groups();
    add_up();
  }

  /// Gives every gathered cell its group's mean.
  void pour() {
    for (Tally<Cell>& tally : std::span(tallies_.data(), group_count_)) tally.settle();
    const Tally<Cell>* tallies = tallies_.data();
    const std::uint32_t* group = group_.data();
    for (const Stretch stretch : stretches()) {
      Cell* cells = board_.cells + stretch.first_cell;
      if (stretch.is_one_run()) {
        group += stretch.starts;
        std::fill_n(cells, core::kWordBits, tallies[*group].mean());
        continue;
      }
      for (std::uint64_t bits = stretch.active; bits != 0; bits &= bits - 1) {
        const int bit = std::countr_zero(bits);
        group += stretch.starts >> bit & 1;
        cells[bit] = tallies[*group].mean();
      }
    }
  }

  /// How many cells had an open wall.
  [[nodiscard]] std::size_t active_cells() const { return active_cells_; }

  void list_active(std::vector<Position>& positions) const {
    for (const Stretch& stretch : stretches()) {
      const auto first = static_cast<std::uint32_t>(stretch.first_cell);
      const auto column = static_cast<std::uint32_t>(first % board_.size);
      for (std::uint64_t bits = stretch.active; bits != 0; bits &= bits - 1) {
        const auto bit = static_cast<std::uint32_t>(std::countr_zero(bits));
        positions.push_back({first + bit, column + bit});
      }
    }
  }

  /// The run behind each open wall of the strip's top or bottom edge, from left to right.
  [[nodiscard]] const std::vector<std::uint32_t>& top_edge() const { return top_edge_; }
  [[nodiscard]] const std::vector<std::uint32_t>& bottom_edge() const { return bottom_edge_; }
  [[nodiscard]] Tally<Cell>* tally_of(std::uint32_t run) const { return &tallies_[group_[run]]; }

 private:
  /// 64 cells of a row, at least one of them with an open wall.
  struct Stretch {
    std::uint64_t active;
    std::uint64_t starts;  // the first cell of each run
    std::size_t first_cell;

    [[nodiscard]] bool is_one_run() const { return ~active == 0 && starts <= 1; }
  };

  /// The open walls of 64 cells, and the numbers of their runs.
  struct Walls {
    std::uint64_t up = 0;
    std::uint64_t down = 0;
    std::uint64_t left = 0;
    std::uint64_t starts = 0;
    std::uint32_t runs_before = 0;

    [[nodiscard]] std::uint32_t run_at(int bit) const {
      return runs_before + static_cast<std::uint32_t>(std::popcount(starts << (63 - bit)));
    }
  };

  struct Join {
    std::uint32_t upper;
    std::uint32_t lower;
  };

  [[nodiscard]] std::span<const Stretch> stretches() const {
    return {stretches_.data(), stretch_count_};
  }

  /// A bit for each cell of the word whose wall to the cell `step` further on is open.
  template <class Isa>
  [[nodiscard]] std::uint64_t open_walls(std::size_t row, std::size_t word,
                                         std::size_t step) const {
    const Board<Cell> board = board_;
    const Cell* cells = board.cells + row * board.size + word * core::kWordBits;
    alignas(32) std::array<std::uint8_t, core::kWordBits> flags;  // NOLINT(*-member-init)
    for (std::size_t i = 0; i < flags.size(); ++i) {
      flags[i] = board.opens(cells[i], cells[i + step]) ? 0xFF : 0;
    }
    const std::size_t walls = board.size - word * core::kWordBits - (step == 1 ? 1 : 0);
    const std::uint64_t bits = Isa::pack(flags.data());
    return walls < core::kWordBits ? bits & ((std::uint64_t{1} << walls) - 1) : bits;
  }

  // A run's first link upward only needs a parent. Further links, far fewer, need a union.
  template <class Isa>
  void link_row(std::size_t row) {
    std::uint32_t* parent = group_.data();
    Stretch* stretch = &stretches_[stretch_count_];
    Join* join = joins_.data();
    std::uint32_t runs = run_count_;
    std::uint32_t linked_run = 0;
    std::uint64_t carry = 0;
    for (std::size_t word = 0; word < words_; ++word) {
      const Walls above = above_[word];
      const std::uint64_t right = open_walls<Isa>(row, word, 1);
      Walls here{.up = above.down, .left = right << 1 | carry, .runs_before = runs};
      if (row + 1 < board_.size) here.down = open_walls<Isa>(row, word, board_.size);
      const std::uint64_t active = here.up | here.down | here.left | right;
      here.starts = active & ~here.left;
      carry = right >> 63;
      above_[word] = here;
      if (active == 0) continue;

      *stretch++ = {active, here.starts, row * board_.size + word * core::kWordBits};
      const auto fresh = static_cast<std::uint32_t>(std::popcount(here.starts));
      number_runs(parent, runs + 1, fresh);
      runs += fresh;
      if (row == first_row_) continue;
      // A link beside another link, between the same two runs, adds nothing.
      std::uint64_t links = here.up & ~(here.up << 1 & here.left & above.left);
      for (; links != 0; links &= links - 1) {
        const int bit = std::countr_zero(links);
        const Join link{parent[above.run_at(bit)], here.run_at(bit)};
        const bool again = link.lower == linked_run;
        *join = link;
        join += again;
        parent[again ? 0 : link.lower] = link.upper;
        linked_run = link.lower;
      }
    }
    for (const Join& link : std::span(joins_.data(), join)) unite(parent, link.upper, link.lower);
    stretch_count_ = static_cast<std::size_t>(stretch - stretches_.data());
    run_count_ = runs;
  }

  static void number_runs(std::uint32_t* parent, std::uint32_t first, std::uint32_t count) {
    for (std::uint32_t run = first; run < first + count; ++run) parent[run] = run;
  }

  void list_runs(std::uint64_t Walls::*side, std::vector<std::uint32_t>& runs) const {
    runs.clear();
    for (const Walls& walls : above_) {
      for (std::uint64_t bits = walls.*side; bits != 0; bits &= bits - 1) {
        runs.push_back(walls.run_at(std::countr_zero(bits)));
      }
    }
  }

  // Replaces each run's parent with the number of its group.
  void number_groups() {
    std::uint32_t* group = group_.data();
    std::uint32_t groups = 0;
    for (std::uint32_t run = 1, last = run_count_; run <= last; ++run) {
      const std::uint32_t parent = group[run];
      group[run] = groups;
      group[run] = group[parent];
      groups += parent == run;
    }
    group_count_ = groups;
  }

  void add_up() {
    Tally<Cell>* tallies = tallies_.data();
    std::fill_n(tallies, group_count_, Tally<Cell>{});
    const std::uint32_t* group = group_.data();
    std::size_t active_cells = 0;
    for (const Stretch stretch : stretches()) {
      const Cell* cells = board_.cells + stretch.first_cell;
      active_cells += static_cast<std::size_t>(std::popcount(stretch.active));
      if (stretch.is_one_run()) {
        std::uint64_t sum = 0;
        for (std::size_t i = 0; i < core::kWordBits; ++i) sum += cells[i];
        group += stretch.starts;
        tallies[*group].add(sum, core::kWordBits);
        continue;
      }
      for (std::uint64_t bits = stretch.active; bits != 0; bits &= bits - 1) {
        const int bit = std::countr_zero(bits);
        group += stretch.starts >> bit & 1;
        tallies[*group].add(cells[bit], 1);
      }
    }
    active_cells_ = active_cells;
  }

  Board<Cell> board_;
  std::size_t first_row_;
  std::size_t end_row_;
  std::size_t words_;
  core::Pages<Stretch> stretches_;
  core::Pages<std::uint32_t> group_;  // per run, from 1: first its parent, then its group
  core::Pages<Tally<Cell>> tallies_;
  std::vector<Walls> above_;  // the row last linked
  std::vector<Join> joins_;
  std::vector<std::uint32_t> top_edge_;
  std::vector<std::uint32_t> bottom_edge_;
  std::size_t stretch_count_ = 0;
  std::uint32_t run_count_ = 0;
  std::uint32_t group_count_ = 0;
  std::size_t active_cells_ = 0;
};

}  // namespace tamsaek::eggmold
