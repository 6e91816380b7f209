#pragma once
// The readable algorithm: one breadth-first search. It feeds the trace, and with one rule changed
// becomes each of the known mistakes.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "dslr/kit/format.hpp"
#include "problem/meter.hpp"

namespace tamsaek::dslr {

/// The defaults are the problem's true rules.
struct Rules {
  bool left_keeps_zeros = true;
  bool right_keeps_zeros = true;
  bool wraps_at_one = false;
  bool wraps_at_zero = true;
  bool swaps_rotations = false;
  bool marks_start = true;
  bool clears_visited = true;
  bool clears_queue = true;
  // A path kept as the digits of an integer. A base of 0 keeps it as a string.
  std::uint64_t path_base = 0;
  int path_bits = 32;
};

/// One step of the command at this index of "DSLR".
Value apply(Value value, std::size_t command, int digits, const Rules& rules = {});

/// Where the commands lead, or nothing if there is another letter among them.
std::optional<Value> replay(Value value, std::string_view commands, int digits,
                            const Rules& rules = {});

/// Answers queries one after another, as a contest program does.
class Machine {
 public:
  explicit Machine(const Rules& rules, int digits = kContestDigits)
      : rules_(rules), digits_(digits) {}

  /// Empty if the search never finds the target.
  std::string route(Query query, Meter& meter);

  /// The values that the last search took from its queue, by the length of their paths.
  [[nodiscard]] std::vector<std::vector<Value>> layers() const;

 private:
  struct Entry {
    Value value;
    std::string path;
  };

  [[nodiscard]] std::string as_stored(const std::string& path) const;

  Rules rules_;
  int digits_;
  std::unordered_set<Value> visited_;
  std::vector<Entry> queue_;
  std::size_t head_ = 0;
};

}  // namespace tamsaek::dslr
