#pragma once
// The readable algorithm: try sets of rungs on a grid and walk the tokens. It finds the judge's
// near misses, and with one rule changed becomes each of the known mistakes.

#include <optional>
#include <vector>

#include "ladder/kit/format.hpp"
#include "problem/meter.hpp"

namespace tamsaek::ladder {

/// The defaults are the problem's true rules.
struct Rules {
  enum class Parity { ignored, checked_first, required, guides };
  enum class Swapped { nothing, placing, everything };

  int fewest = 0;
  int most = kContestRungs;
  bool zero_if_no_rungs = false;
  bool zero_is_failure = false;
  bool checks_left = true;
  bool checks_right = true;
  bool swaps_from_right = false;  // matters only where rungs touch
  bool past_left_edge = false;
  bool past_right_edge = false;
  Parity parity = Parity::ignored;
  // If set, the inner loop starts this far past the last rung in every later row too.
  std::optional<int> inner_loop_keeps = std::nullopt;
  bool gap_by_gap = false;
  Swapped swapped = Swapped::nothing;
  /// Not a mistake: a slot that is left out, to learn whether every solution needs it.
  std::optional<Rung> banned = std::nullopt;
};

/// Rungs on a grid, with room for those that a mistake puts outside the ladder.
class Board {
 public:
  explicit Board(const Ladder& ladder, const Rules& rules = {});

  [[nodiscard]] bool has(Rung rung) const { return cells_[index(rung)] != 0; }
  [[nodiscard]] bool allows(Rung rung) const;
  void set(Rung rung, bool present) { cells_[index(rung)] = present ? 1 : 0; }

  /// The line on which the token from this line ends.
  [[nodiscard]] int walk(int line) const;
  [[nodiscard]] bool all_home() const;

  /// The first set of exactly this many rungs that sends every token home.
  std::optional<std::vector<Rung>> find(int count, Meter& meter);

  /// Tries each count that the rules allow.
  std::optional<std::vector<Rung>> find_fewest(Meter& meter);

 private:
  [[nodiscard]] std::size_t index(Rung rung) const { return rung.row * width_ + rung.gap + 1; }
  [[nodiscard]] int rungs_in_gap(int gap) const;
  [[nodiscard]] int odd_gaps() const;
  bool place(int left, Rung last, std::vector<Rung>& added, Meter& meter);

  Rules rules_;
  bool empty_;
  int lines_;
  int rows_;
  Rung first_slot_;
  Rung last_slot_;
  std::size_t width_;
  std::vector<char> cells_;
};

}  // namespace tamsaek::ladder
