#include "bounds.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace tamsaek::ladder {
namespace {

constexpr std::size_t kTravelBytes = std::size_t{32} << 20;

}  // namespace

Bounds::Bounds(const Weave& weave, const Slots& slots)
    : weave_(weave), slots_(slots), lines_(weave.lines()), rungs_from_row_(weave.rows() + 1) {
  weave.descend([&](int /*row*/, const std::vector<Strand>& strands) {
    strands_by_row_.insert(strands_by_row_.end(), strands.begin(), strands.end());
  });
  for (int row = weave.rows() - 1; row >= 0; --row) {
    rungs_from_row_[row] = rungs_from_row_[row + 1];
    for (int gap = 0; gap + 1 < weave.lines(); ++gap) {
      rungs_from_row_[row] += weave.has_rung(row, gap) ? 1 : 0;
    }
  }
  measure_travel();
}

void Bounds::measure_travel() {
  const std::size_t table = lines_ * lines_;
  while ((slots_.size() >> shift_) * table > kTravelBytes) ++shift_;
  travel_.resize(((slots_.size() >> shift_) + 1) * table);

  std::vector<Swaps> swaps(table, kNever);  // from this strand, to that strand
  for (std::size_t strand = 0; strand < lines_; ++strand) swaps[strand * lines_ + strand] = 0;
  // A token moves once in a row, so the slots of a row all build on the table below that row.
  std::vector<Swaps> below;
  const auto step = [&, lines = lines_](Strand from, Strand onto) {
    Swaps* best = &swaps[from * lines];
    const Swaps* onward = &below[onto * lines];
    for (std::size_t to = 0; to < lines; ++to) {
      const auto one_more = static_cast<Swaps>(onward[to] + (onward[to] < kNever - 1 ? 1 : 0));
      best[to] = std::min(best[to], one_more);
    }
  };
  for (Place place = slots_.size(); place >= 0; --place) {
    if (place < slots_.size()) {
      const Slot& slot = slots_[place];
      if (place + 1 == slots_.size() || slots_[place + 1].row != slot.row) below = swaps;
      step(slot.left, slot.right);
      step(slot.right, slot.left);
    }
    if (place % (1 << shift_) == 0) std::ranges::copy(swaps, &travel_[(place >> shift_) * table]);
  }
}

int Bounds::by_travel(const Arrangement& arrangement, Place place) const {
  const Swaps* swaps = &travel_[(place >> shift_) * lines_ * lines_];
  int total = 0;
  int longest = 0;
  for (std::size_t strand = 0; strand < lines_; ++strand) {
    const int needed = swaps[strand * lines_ + arrangement[strand]];
    total += needed;
    longest = std::max(longest, needed);
  }
  return longest == kNever ? kHopeless : std::max(longest, (total + 1) / 2);
}

int Bounds::by_crossings(const Arrangement& arrangement, Place place) const {
  if (place == slots_.size()) return 0;
  const std::size_t row = slots_[place].row;
  const std::size_t pairs = lines_ * (lines_ - 1) / 2;
  if (static_cast<std::size_t>(rungs_from_row_[row]) >= pairs) return 0;

  std::array<std::uint64_t, kMaxLines / 64 + 1> claimed{};  // end lines of the tokens to the left
  const std::size_t words = lines_ / 64 + 1;
  int inversions = 0;
  for (std::size_t line = 0; line < lines_; ++line) {
    const auto end = static_cast<std::size_t>(
        weave_.end_line(arrangement[strands_by_row_[row * lines_ + line]]));
    inversions += std::popcount(claimed[end / 64] >> end % 64);
    for (std::size_t word = end / 64 + 1; word < words; ++word) {
      inversions += std::popcount(claimed[word]);
    }
    claimed[end / 64] |= std::uint64_t{1} << end % 64;
  }
  return inversions - rungs_from_row_[row];
}

}  // namespace tamsaek::ladder
