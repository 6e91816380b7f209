#pragma once
// Depth-first passes over swaps of strands, from the top of the ladder down. Of the slots still
// open to a pair of strands only the earliest is tried, since it leaves the most room below.

#include <cstdint>
#include <optional>
#include <vector>

#include "bounds.hpp"
#include "memo.hpp"
#include "slots.hpp"

namespace tamsaek::ladder {

/// The count of rungs tried, shared by all passes of one call.
struct Budget {
  std::uint64_t spent = 0;
  std::uint64_t limit = 0;
  const Execution* execution = nullptr;
};

class Search {
 public:
  /// The most rungs that a shallow search can place.
  static constexpr int kShallow = 3;

  enum class Depth {
    /// Only slots beside a misplaced strand, and only the cycle bound. A smallest solution of up to
    /// three rungs has no other kind of rung: docs/ladder.md has the argument.
    shallow,
    /// Every slot, with all bounds and the memo.
    deep,
  };

  Search(const Weave& weave, Depth depth, Budget& budget);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  /// Looks for a solution of at most `limit` rungs.
  Outcome pass(int limit);

  /// After a pass that solved it.
  [[nodiscard]] std::vector<Rung> rungs() const;
  /// After a pass that did not: the least limit that lets it go further, or Bounds::kHopeless.
  [[nodiscard]] int next_limit() const { return next_limit_; }

 private:
  /// A node on the path from the root. The path is a list, as it may be too long for the stack.
  struct Frame {
    Place since;
    Place cursor;  // one past the slot last tried
    int pairs_left;
    int cycle_bound;
  };

  void try_slot(Place place, int limit);
  [[nodiscard]] bool share_a_cycle(Strand a, Strand b) const;
  bool fits(int rungs, int still_needed, int limit);
  void swap_at(Place place);

  const Weave& weave_;
  Budget& budget_;
  Slots slots_;
  std::optional<Bounds> bounds_;
  Memo memo_;
  Arrangement arrangement_;
  std::vector<Frame> path_;
  int next_limit_ = 0;
};

}  // namespace tamsaek::ladder
