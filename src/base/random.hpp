#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

namespace tamsaek {

/// SplitMix64. Unlike the standard distributions it gives the same numbers on every machine.
/// Draw twice in one expression only between braces, where the order is defined.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31;
  }

  /// Both ends included.
  template <class Integer>
  Integer between(Integer low, Integer high) {
    return low + static_cast<Integer>(next() % (static_cast<std::uint64_t>(high - low) + 1));
  }

  bool chance(int percent) { return between(1, 100) <= percent; }

  template <class Item>
  Item pick(std::initializer_list<Item> items) {
    return items.begin()[next() % items.size()];
  }

  template <class Item>
  Item pick(const std::vector<Item>& items) {
    return items[next() % items.size()];
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[next() % left]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace tamsaek
