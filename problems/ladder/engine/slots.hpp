#pragma once

#include <cstdint>
#include <vector>

#include "weave.hpp"

namespace tamsaek::ladder {

/// An index into the list of slots. A search "at" a place may use that slot and all later ones.
using Place = std::int32_t;

/// A free slot, between two strands.
struct Slot {
  std::uint16_t row;
  std::uint16_t gap;
  Strand left;
  Strand right;
  Place earlier;  // the last slot before it between the same two strands, or -1
};

/// The free slots in reading order, arranged to list the earliest slot of each pair of strands.
class Slots {
 public:
  /// Keeps the slots beside at least one wanted strand.
  Slots(const Weave& weave, const std::vector<bool>& wanted);

  [[nodiscard]] Place size() const { return static_cast<Place>(slots_.size()); }
  const Slot& operator[](Place place) const { return slots_[place]; }

  /// Where a search stands once it has put a rung in this slot.
  [[nodiscard]] Place after(Place used) const {
    const Place next = used + 1;
    const bool touches = next < size() && slots_[next].row == slots_[used].row &&
                         slots_[next].gap == slots_[used].gap + 1;
    return touches ? next + 1 : next;
  }

  /// How many different pairs of strands have a slot at or after this place.
  [[nodiscard]] int pairs_from(Place place) const { return pairs_from_[place]; }

  /// The first slot from `cursor` on that is its pair's earliest since `since`. One must exist.
  [[nodiscard]] Place next_earliest(Place since, Place cursor) const {
    while (slots_[cursor].earlier >= since) {
      const bool well_below = slots_[cursor].row > slots_[since].row + 1;
      cursor = well_below ? next_fresh_[cursor] : cursor + 1;
    }
    return cursor;
  }

 private:
  std::vector<Slot> slots_;
  std::vector<int> pairs_from_;
  std::vector<Place> next_fresh_;  // the next slot whose pair had none in the row just above it
};

}  // namespace tamsaek::ladder
