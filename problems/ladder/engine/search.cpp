#include "search.hpp"

#include <algorithm>
#include <utility>

#include "core/require.hpp"

namespace tamsaek::ladder {
namespace {

constexpr std::uint64_t kNodesPerReport = 16'384;

std::vector<bool> strands_that_matter(const Arrangement& arrangement, Search::Depth depth) {
  std::vector<bool> matters(arrangement.size());
  for (std::size_t strand = 0; strand < arrangement.size(); ++strand) {
    matters[strand] = depth == Search::Depth::deep || arrangement[strand] != strand;
  }
  return matters;
}

}  // namespace

Search::Search(const Weave& weave, Depth depth, Budget& budget)
    : weave_(weave), budget_(budget), slots_(weave, strands_that_matter(weave.start(), depth)) {
  if (depth == Depth::deep) bounds_.emplace(weave, slots_);
}

Outcome Search::pass(int limit) {
  arrangement_ = weave_.start();
  next_limit_ = Bounds::kHopeless;
  path_ = {{0, 0, slots_.pairs_from(0), cycle_bound(arrangement_)}};
  while (path_.back().cycle_bound > 0) {
    Frame& frame = path_.back();
    if (frame.pairs_left == 0) {
      path_.pop_back();
      if (path_.empty()) return Outcome::impossible;
      swap_at(path_.back().cursor - 1);
      continue;
    }
    if (budget_.spent >= budget_.limit) return Outcome::gave_up;
    if (++budget_.spent % kNodesPerReport == 0)
      core::report(*budget_.execution, {budget_.spent, 0});
    const Place place = slots_.next_earliest(frame.since, frame.cursor);
    frame.cursor = place + 1;
    --frame.pairs_left;
    try_slot(place, limit);
  }
  return Outcome::solved;
}

// Extends the path by a rung in this slot, unless a bound or the memo rules that out.
void Search::try_slot(Place place, int limit) {
  const int rungs = static_cast<int>(path_.size());
  const bool splits = share_a_cycle(slots_[place].left, slots_[place].right);
  const int cycles = path_.back().cycle_bound + (splits ? -1 : 1);
  if (!fits(rungs, cycles, limit)) return;
  const Place next = slots_.after(place);
  swap_at(place);
  const bool promising =
      !bounds_ || (fits(rungs, bounds_->by_travel(arrangement_, next), limit) &&
                   fits(rungs, bounds_->by_crossings(arrangement_, next), limit) &&
                   memo_.admit(arrangement_, {next, rungs, limit}));
  if (promising) {
    path_.push_back({next, next, slots_.pairs_from(next), cycles});
  } else {
    swap_at(place);
  }
}

bool Search::share_a_cycle(Strand a, Strand b) const {
  Strand strand = arrangement_[a];
  while (strand != a && strand != b) strand = arrangement_[strand];
  return strand == b;
}

bool Search::fits(int rungs, int still_needed, int limit) {
  const int total = rungs + still_needed;
  if (total > limit) next_limit_ = std::min(next_limit_, total);
  return total <= limit;
}

void Search::swap_at(Place place) {
  std::swap(arrangement_[slots_[place].left], arrangement_[slots_[place].right]);
}

std::vector<Rung> Search::rungs() const {
  std::vector<Rung> added;
  for (std::size_t depth = 0; depth + 1 < path_.size(); ++depth) {
    const Slot& slot = slots_[path_[depth].cursor - 1];
    added.push_back({slot.row + 1, slot.gap + 1});
  }
  return added;
}

}  // namespace tamsaek::ladder
