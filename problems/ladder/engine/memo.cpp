#include "memo.hpp"

#include <algorithm>
#include <functional>
#include <string_view>

namespace tamsaek::ladder {
namespace {

// Past this the memo takes no new entries, which costs time and never the answer.
constexpr std::size_t kMemoBytes = std::size_t{256} << 20;

std::uint32_t hash_of(const Arrangement& arrangement) {
  const std::string_view bytes(reinterpret_cast<const char*>(arrangement.data()),
                               arrangement.size() * sizeof(Strand));
  return static_cast<std::uint32_t>(std::hash<std::string_view>{}(bytes));
}

}  // namespace

bool Memo::admit(const Arrangement& arrangement, Visit visit) {
  const std::uint32_t hash = hash_of(arrangement);
  Visit* outdone = nullptr;
  for (std::int32_t i = heads_[hash & (heads_.size() - 1)]; i >= 0; i = entries_[i].next) {
    const Strand* known = &arrangements_[i * arrangement.size()];
    if (entries_[i].hash != hash || !std::equal(arrangement.begin(), arrangement.end(), known)) {
      continue;
    }
    Visit& old = entries_[i].visit;
    if (visit.place <= old.place && visit.rungs <= old.rungs) {
      // The very same visit is made again in each deeper pass, but only once.
      if (visit.place == old.place && visit.rungs == old.rungs && visit.limit == old.limit) {
        return false;
      }
      outdone = &old;
    } else if (old.place <= visit.place && old.rungs <= visit.rungs) {
      return false;
    }
  }
  if (outdone != nullptr) {
    *outdone = visit;
  } else if (entries_.size() * sizeof(Entry) + arrangements_.size() * sizeof(Strand) < kMemoBytes) {
    entries_.push_back({hash, -1, visit});
    arrangements_.insert(arrangements_.end(), arrangement.begin(), arrangement.end());
    const auto count = static_cast<std::int32_t>(entries_.size());
    const bool crowded = entries_.size() > heads_.size();
    if (crowded) heads_.assign(4 * heads_.size(), -1);
    for (std::int32_t entry = crowded ? 0 : count - 1; entry < count; ++entry) link(entry);
  }
  return true;
}

void Memo::link(std::int32_t entry) {
  std::int32_t& head = heads_[entries_[entry].hash & (heads_.size() - 1)];
  entries_[entry].next = head;
  head = entry;
}

}  // namespace tamsaek::ladder
