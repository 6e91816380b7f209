#include "slots.hpp"

#include <algorithm>
#include <utility>

namespace tamsaek::ladder {

Slots::Slots(const Weave& weave, const std::vector<bool>& wanted) {
  // One row of `latest` for each wanted strand, so that a few of them need little memory.
  const auto lines = static_cast<std::size_t>(weave.lines());
  std::vector<std::vector<Place>> latest(lines);
  for (std::size_t strand = 0; strand < lines; ++strand) {
    if (wanted[strand]) latest[strand].assign(lines, -1);
  }
  weave.descend([&](int row, const std::vector<Strand>& strands) {
    for (int gap = 0; gap + 1 < weave.lines(); ++gap) {
      const Strand left = strands[gap];
      const Strand right = strands[gap + 1];
      if (!(wanted[left] || wanted[right]) || !weave.is_free(row, gap)) continue;
      const auto [low, high] = std::minmax(left, right);
      Place& last = wanted[low] ? latest[low][high] : latest[high][low];
      const Place earlier = std::exchange(last, size());
      slots_.push_back(
          {static_cast<std::uint16_t>(row), static_cast<std::uint16_t>(gap), left, right, earlier});
    }
  });

  pairs_from_.assign(slots_.size() + 1, 0);
  next_fresh_.resize(slots_.size());
  std::vector<bool> repeated_later(slots_.size());
  Place fresh = size();
  for (Place place = size() - 1; place >= 0; --place) {
    const Slot& slot = slots_[place];
    pairs_from_[place] = pairs_from_[place + 1] + (repeated_later[place] ? 0 : 1);
    next_fresh_[place] = fresh;
    if (slot.earlier >= 0) repeated_later[slot.earlier] = true;
    if (slot.earlier < 0 || slots_[slot.earlier].row + 1 < slot.row) fresh = place;
  }
}

}  // namespace tamsaek::ladder
