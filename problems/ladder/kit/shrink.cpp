#include "ladder/kit/shrink.hpp"

#include <algorithm>

#include "ladder/kit/board.hpp"
#include "ladder/kit/builders.hpp"
#include "problem/shrinking.hpp"

namespace tamsaek::ladder {
namespace {

Ladder without_rows(Ladder ladder, int first, int count) {
  std::erase_if(ladder.rungs,
                [&](Rung rung) { return first <= rung.row && rung.row < first + count; });
  for (Rung& rung : ladder.rungs) rung.row -= rung.row >= first ? count : 0;
  ladder.rows -= count;
  return ladder;
}

Ladder without_gap(Ladder ladder, int gap) {
  std::erase_if(ladder.rungs, [&](Rung rung) { return rung.gap == gap; });
  for (Rung& rung : ladder.rungs) rung.gap -= rung.gap > gap ? 1 : 0;
  --ladder.lines;
  return ladder;
}

// Pulls one token's route out of the ladder. The other tokens still cross just as they did.
Ladder without_strand(const Ladder& ladder, int line) {
  const Board board(ladder);
  Ladder rest{ladder.lines - 1, ladder.rows, {}};
  for (int row = 1; row <= ladder.rows; ++row) {
    for (int gap = 1; gap < ladder.lines; ++gap) {
      if (!board.has({row, gap}) || gap == line || gap == line - 1) continue;
      rest.rungs.push_back({row, gap > line ? gap - 1 : gap});
    }
    line += (board.has({row, line}) ? 1 : 0) - (board.has({row, line - 1}) ? 1 : 0);
  }
  return rest;
}

}  // namespace

void shrink(std::string_view input, std::string_view /*output*/, const Offer& offer) {
  const Ladder ladder = parse(input);
  const auto take = [&](const Ladder& smaller) { return offer(write(smaller)); };
  for (int line = ladder.lines; line >= 1; --line) {
    if (take(without_strand(ladder, line))) return;
    if (line < ladder.lines && take(without_gap(ladder, line))) return;
  }
  for (const int count : {12, 6, 4, 3, 2, 1}) {
    for (int first = ladder.rows - count + 1; first >= 1; --first) {
      if (take(without_rows(ladder, first, count))) return;
    }
  }
  const auto with_rungs = [&](const std::vector<Rung>& rungs) {
    return take({ladder.lines, ladder.rows, rungs});
  };
  if (offer_shorter(ladder.rungs, with_rungs)) return;
  // One rung less changes the parity of the answer; two that cancel change nothing.
  constexpr std::size_t kFewRungs = 16;
  for (const Rung upper : ladder.rungs) {
    for (const Rung lower : ladder.rungs) {
      const bool likely = upper.gap == lower.gap && lower.row - upper.row <= 3;
      if (!(upper < lower) || (!likely && ladder.rungs.size() > kFewRungs)) continue;
      if (take(without(ladder, {upper, lower}))) return;
    }
  }
  std::vector<Rung> sorted = ladder.rungs;
  std::sort(sorted.begin(), sorted.end());
  if (sorted != ladder.rungs) with_rungs(sorted);
}

}  // namespace tamsaek::ladder
