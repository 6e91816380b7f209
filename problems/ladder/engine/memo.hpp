#pragma once

#include <cstdint>
#include <vector>

#include "slots.hpp"

namespace tamsaek::ladder {

/// The ways in which the search has reached each arrangement. Reaching one again with no fewer
/// rungs, and no higher up the ladder, can lead to nothing new.
class Memo {
 public:
  struct Visit {
    Place place;
    int rungs;
    int limit;  // of the pass that made it
  };

  /// Returns false if an earlier visit is at least as good; otherwise records this one.
  bool admit(const Arrangement& arrangement, Visit visit);

 private:
  struct Entry {
    std::uint32_t hash;
    std::int32_t next;
    Visit visit;
  };

  void link(std::int32_t entry);

  std::vector<std::int32_t> heads_ = std::vector<std::int32_t>(256, -1);
  std::vector<Entry> entries_;
  std::vector<Strand> arrangements_;  // one for each entry, so that a match is exact
};

}  // namespace tamsaek::ladder
