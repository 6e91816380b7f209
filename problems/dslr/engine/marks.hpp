#pragma once
// Two tables from a state to what the two-way search knows of it. Mark 0 means "not seen".

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "core/pages.hpp"
#include "tamsaek/dslr.hpp"

namespace tamsaek::dslr {

using Mark = std::uint16_t;

/// One mark for every value: the fastest while it fits in the cache.
class DenseMarks {
 public:
  explicit DenseMarks(Value values) : marks_(values) {}

  [[nodiscard]] Mark find(Value state) const { return marks_[state]; }

  /// Marks the state unless it has a mark, and returns the mark that it had.
  Mark claim(Value state, Mark mark) {
    const Mark old = marks_[state];
    marks_[state] = old != 0 ? old : mark;
    return old;
  }

  void prefetch(Value /*state*/) const {}

  [[nodiscard]] bool reserve(std::size_t /*states*/, std::size_t max_bytes) const {
    return marks_.size() * sizeof(Mark) <= max_bytes;
  }

  void forget(std::span<const Value> states) {
    for (const Value state : states) marks_[state] = 0;
  }

 private:
  core::Pages<Mark> marks_;
};

/// Linear probing over words that hold a state and its mark together.
class FlatMarks {
 public:
  explicit FlatMarks(Value /*values*/) {}

  [[nodiscard]] Mark find(Value state) const { return static_cast<Mark>(slot_for(state)); }

  Mark claim(Value state, Mark mark) {
    std::uint64_t& slot = slot_for(state);
    const auto old = static_cast<Mark>(slot);
    slot = old != 0 ? slot : state << kMarkBits | mark;
    return old;
  }

  void prefetch(Value state) const { __builtin_prefetch(&slots_[home(state)]); }

  /// Makes room for this many states, or returns false if that takes more than max_bytes.
  [[nodiscard]] bool reserve(std::size_t states, std::size_t max_bytes) {
    const std::size_t slots = slots_.size();
    if (states <= slots / 2 && slots * sizeof(std::uint64_t) <= max_bytes) return true;
    // Old and new tables exist together while the states move across.
    const std::size_t affordable = max_bytes / sizeof(std::uint64_t);
    if (affordable >= 3 * slots) {
      move_to(std::min(4 * slots, affordable - slots));
      return true;
    }
    return slots <= affordable && states <= slots / 8 * 7;
  }

  void forget(std::span<const Value> states) {
    if (!states.empty()) slots_ = core::Pages<std::uint64_t>(kFirstSize);
  }

 private:
  static constexpr int kMarkBits = 16;
  static constexpr std::size_t kFirstSize = 4096;

  [[nodiscard]] std::size_t home(Value state) const {
    return (state * 0x9E3779B97F4A7C15 >> 32) * slots_.size() >> 32;
  }

  [[nodiscard]] std::uint64_t& slot_for(Value state) const {
    std::size_t index = home(state);
    while (slots_[index] != 0 && slots_[index] >> kMarkBits != state) {
      if (++index == slots_.size()) index = 0;
    }
    return slots_[index];
  }

  void move_to(std::size_t size) {
    const auto old = std::exchange(slots_, core::Pages<std::uint64_t>(size));
    for (const std::uint64_t slot : old) {
      if (slot != 0) slot_for(slot >> kMarkBits) = slot;
    }
  }

  core::Pages<std::uint64_t> slots_{kFirstSize};
};

}  // namespace tamsaek::dslr
