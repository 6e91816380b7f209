#include "weave.hpp"

#include <algorithm>

#include "core/require.hpp"

namespace tamsaek::ladder {
namespace {

bool is_order_of_lines(std::vector<int> target, int lines) {
  std::vector<int> each(lines);
  std::iota(each.begin(), each.end(), 1);
  std::ranges::sort(target);
  return target == each;
}

}  // namespace

Weave::Weave(const Ladder& ladder, const std::vector<int>& target)
    : lines_(ladder.lines), rows_(ladder.rows) {
  core::require(2 <= lines_ && lines_ <= kMaxLines, "ladder: lines must be from 2 to kMaxLines");
  core::require(1 <= rows_ && rows_ <= kMaxRows, "ladder: rows must be from 1 to kMaxRows");
  core::require(target.empty() || is_order_of_lines(target, lines_),
                "ladder: the target must name each line once");
  rungs_.resize(static_cast<std::size_t>(rows_) * (lines_ + 1));
  for (const auto [row, gap] : ladder.rungs) {
    core::require(1 <= row && row <= rows_ && 1 <= gap && gap < lines_,
                  "ladder: a rung lies outside the ladder");
    core::require(is_free(row - 1, gap - 1), "ladder: two rungs share a line in one row");
    rungs_[rung_at(row - 1, gap - 1) - rungs_.data()] = 1;
  }
  const std::vector<Strand> ending_on = descend([](int /*row*/, const auto& /*strands*/) {});
  start_.resize(lines_);
  end_line_.resize(lines_);
  for (int line = 0; line < lines_; ++line) {
    start_[line] = ending_on[target.empty() ? line : target[line] - 1];
    end_line_[ending_on[line]] = static_cast<Strand>(line);
  }
}

int Weave::room() const {
  int room = 0;
  for (int row = 0; row < rows_; ++row) {
    for (int gap = 0; gap + 1 < lines_; ++gap) {
      if (!is_free(row, gap)) continue;
      ++room;
      ++gap;
    }
  }
  return room;
}

int cycle_bound(const Arrangement& arrangement) {
  Arrangement rest = arrangement;
  int swaps = 0;
  for (std::size_t strand = 0; strand < rest.size(); ++strand) {
    for (; rest[strand] != strand; ++swaps) std::swap(rest[strand], rest[rest[strand]]);
  }
  return swaps;
}

}  // namespace tamsaek::ladder
