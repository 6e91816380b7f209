#include "eggmold/kit/mold.hpp"

#include <algorithm>

namespace tamsaek::eggmold {
namespace {

constexpr int kUnseen = -1;

Amount mean_of(const Group& group, Rules::Rounding rounding) {
  const std::uint64_t count = group.cells.size();
  const std::uint64_t floor = group.sum / count;
  const std::uint64_t twice_the_rest = 2 * (group.sum % count);
  const bool half_goes_up = rounding == Rules::Rounding::half_up || floor % 2 == 1;
  const bool up = rounding != Rules::Rounding::down &&
                  (twice_the_rest > count || (twice_the_rest == count && half_goes_up));
  return static_cast<Amount>(floor + (up ? 1 : 0));
}

/// `seen_from` holds, for each cell, the start of the search that marked it.
void flood(const Mold& mold, int start, const Rules& rules, std::vector<int>& seen_from,
           std::vector<int>& cells, std::vector<int>& waiting) {
  cells.assign(1, start);
  waiting.assign(1, start);
  if (rules.marks_start) seen_from[start] = start;
  for (std::size_t head = 0; head < waiting.size();) {
    const int cell = rules.uses_stack ? waiting.back() : waiting[head++];
    if (rules.uses_stack) waiting.pop_back();
    for (const int side : rules.sides) {
      const int next = neighbour_of(mold, cell, side);
      if (next < 0 || seen_from[next] == start) continue;
      if (seen_from[next] != kUnseen && !rules.merged_cells_join_again) continue;
      const bool open = wall_opens(mold, cell, next, rules);
      if (open || rules.marks_behind_shut_walls) seen_from[next] = start;
      if (!open) continue;
      cells.push_back(next);
      waiting.push_back(next);
    }
  }
}

}  // namespace

bool wall_opens(const Mold& mold, int cell, int neighbour, const Rules& rules) {
  const auto [smaller, larger] = std::minmax(mold.amounts[cell], mold.amounts[neighbour]);
  const Amount difference = larger - smaller;
  return difference >= mold.range.low + (rules.opens_at_low ? 0 : 1) &&
         difference <= mold.range.high - (rules.opens_at_high ? 0 : 1);
}

int neighbour_of(const Mold& mold, int cell, int side) {
  const int size = mold.size;
  if (side == 0) return cell >= size ? cell - size : -1;
  if (side == 1) return cell + size < size * size ? cell + size : -1;
  if (side == 2) return cell % size > 0 ? cell - 1 : -1;
  return cell % size + 1 < size ? cell + 1 : -1;
}

std::vector<Group> play_round(Mold& mold, const Rules& rules) {
  std::vector<Group> groups;
  std::vector<int> seen_from(mold.amounts.size(), kUnseen);
  std::vector<int> cells;
  std::vector<int> waiting;
  for (int start = 0; start < mold.size * mold.size; ++start) {
    if (seen_from[start] != kUnseen && !rules.merged_cells_start_again) continue;
    flood(mold, start, rules, seen_from, cells, waiting);
    if (cells.size() == 1) continue;
    Group& group = groups.emplace_back();
    group.cells = cells;
    for (const int cell : cells) group.sum += mold.amounts[cell];
    group.mean = mean_of(group, rules.rounding);
    for (const int cell : cells) mold.amounts[cell] = group.mean;
  }
  return groups;
}

}  // namespace tamsaek::eggmold
