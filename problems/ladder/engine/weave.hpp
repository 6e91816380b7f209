#pragma once
// The given ladder, seen as strands. A strand is the path of one token through the given rungs,
// named by the line where it starts. An added rung swaps the tokens that two strands carry.
// Everything here is numbered from 0.

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "tamsaek/ladder.hpp"

namespace tamsaek::ladder {

using Strand = std::uint16_t;

/// For each strand, the strand that its token has to end on. Solved means the identity.
using Arrangement = std::vector<Strand>;

class Weave {
 public:
  /// Checks the ladder and the target, as solve() promises.
  Weave(const Ladder& ladder, const std::vector<int>& target);

  [[nodiscard]] int lines() const { return lines_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] bool has_rung(int row, int gap) const { return *rung_at(row, gap) != 0; }
  [[nodiscard]] bool is_free(int row, int gap) const {
    const std::uint8_t* here = rung_at(row, gap);
    return (here[-1] | here[0] | here[1]) == 0;
  }

  [[nodiscard]] const Arrangement& start() const { return start_; }
  [[nodiscard]] int end_line(Strand strand) const { return end_line_[strand]; }

  /// The most rungs that can be added without any two touching.
  [[nodiscard]] int room() const;

  /// Calls visit(row, strands) for each row, with the strand on each line at the row's top.
  /// Returns the strands at the bottom.
  template <class Visit>
  // NOLINTNEXTLINE(modernize-use-nodiscard): most callers want only the visits
  std::vector<Strand> descend(const Visit& visit) const {
    std::vector<Strand> strands(lines_);
    std::iota(strands.begin(), strands.end(), Strand{0});
    for (int row = 0; row < rows_; ++row) {
      visit(row, strands);
      for (int gap = 0; gap + 1 < lines_; ++gap) {
        if (has_rung(row, gap)) std::swap(strands[gap], strands[gap + 1]);
      }
    }
    return strands;
  }

 private:
  // Each row has an empty cell at either end.
  [[nodiscard]] const std::uint8_t* rung_at(int row, int gap) const {
    return &rungs_[static_cast<std::size_t>(row) * (lines_ + 1) + gap + 1];
  }

  int lines_;
  int rows_;
  std::vector<std::uint8_t> rungs_;
  Arrangement start_;
  std::vector<Strand> end_line_;
};

/// Lines minus cycles. A swap splits one cycle or joins two, so no fewer swaps can sort it, and
/// any number that does has the same parity.
int cycle_bound(const Arrangement& arrangement);

}  // namespace tamsaek::ladder
