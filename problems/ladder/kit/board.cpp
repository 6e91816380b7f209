#include "ladder/kit/board.hpp"

#include <algorithm>

namespace tamsaek::ladder {

Board::Board(const Ladder& ladder, const Rules& rules)
    : rules_(rules),
      empty_(ladder.rungs.empty()),
      lines_(ladder.lines),
      rows_(ladder.rows),
      first_slot_{1, rules.past_left_edge ? 0 : 1},
      last_slot_{rows_, rules.past_right_edge ? lines_ : lines_ - 1} {
  if (rules.swapped != Rules::Swapped::nothing) last_slot_ = {lines_, rows_ - 1};
  if (rules.swapped == Rules::Swapped::everything) std::swap(lines_, rows_);
  width_ = std::max(ladder.lines, last_slot_.gap) + 4;
  cells_.resize((std::max(ladder.rows, last_slot_.row) + 1) * width_);
  for (const Rung rung : ladder.rungs) set(rung, true);
}

bool Board::allows(Rung rung) const {
  if (has(rung) || rung == rules_.banned) return false;
  if (rules_.checks_left && has({rung.row, rung.gap - 1})) return false;
  if (rules_.checks_right && has({rung.row, rung.gap + 1})) return false;
  return rules_.parity != Rules::Parity::guides || rungs_in_gap(rung.gap) % 2 == 1;
}

// Where rungs touch, a row is a series of swaps from one side, so a token may cross several.
int Board::walk(int line) const {
  for (int row = 1; row <= rows_; ++row) {
    const bool left = has({row, line - 1});
    const bool right = has({row, line});
    if (rules_.swaps_from_right) {
      if (right) ++line;
      while (!right && has({row, line - 1})) --line;
    } else {
      if (left) --line;
      while (!left && has({row, line})) ++line;
    }
  }
  return line;
}

bool Board::all_home() const {
  for (int line = 1; line <= lines_; ++line) {
    if (walk(line) != line) return false;
  }
  return rules_.parity != Rules::Parity::required || odd_gaps() == 0;
}

int Board::rungs_in_gap(int gap) const {
  int count = 0;
  for (int row = 1; row <= rows_; ++row) count += has({row, gap}) ? 1 : 0;
  return count;
}

int Board::odd_gaps() const {
  int odd = 0;
  for (int gap = 1; gap < lines_; ++gap) odd += rungs_in_gap(gap) % 2;
  return odd;
}

bool Board::place(int left, Rung last, std::vector<Rung>& added, Meter& meter) {
  meter.tick(1, cells_.size());
  if (left == 0) return all_home();
  const auto outer = rules_.gap_by_gap ? &Rung::gap : &Rung::row;
  const auto inner = rules_.gap_by_gap ? &Rung::row : &Rung::gap;
  const bool keeps = rules_.inner_loop_keeps && !added.empty();
  for (Rung slot = last; slot.*outer <= last_slot_.*outer; ++(slot.*outer)) {
    slot.*inner = slot.*outer == last.*outer ? last.*inner : first_slot_.*inner;
    if (keeps) slot.*inner = last.*inner + *rules_.inner_loop_keeps;
    for (; slot.*inner <= last_slot_.*inner; ++(slot.*inner)) {
      if (!allows(slot)) continue;
      set(slot, true);
      added.push_back(slot);
      const bool solved = place(left - 1, slot, added, meter);
      set(slot, false);
      if (solved) return true;
      added.pop_back();
    }
  }
  return false;
}

std::optional<std::vector<Rung>> Board::find(int count, Meter& meter) {
  if (count == 0 && empty_ && rules_.zero_if_no_rungs) return std::vector<Rung>{};
  if (count < rules_.fewest || count > rules_.most) return std::nullopt;
  if (rules_.parity == Rules::Parity::checked_first && odd_gaps() > rules_.most)
    return std::nullopt;
  if (rules_.zero_is_failure && all_home()) return std::nullopt;
  std::vector<Rung> added;
  if (!place(count, first_slot_, added, meter)) return std::nullopt;
  return added;
}

std::optional<std::vector<Rung>> Board::find_fewest(Meter& meter) {
  for (int count = 0; count <= rules_.most; ++count) {
    if (auto added = find(count, meter)) return added;
  }
  return std::nullopt;
}

}  // namespace tamsaek::ladder
