#pragma once

#include <algorithm>
#include <cstdint>

namespace tamsaek::eggmold {

/// Union-find on an array of parents. A parent never has a larger index than its child, so one
/// pass in index order meets every root before its descendants.
inline void unite(std::uint32_t* parent, std::uint32_t a, std::uint32_t b) {
  const auto root = [parent](std::uint32_t node) {
    // The first hop is nearly always the last, so it is taken without a test.
    do {
      node = parent[node] = parent[parent[node]];
    } while (parent[node] != node);
    return node;
  };
  a = root(a);
  b = root(b);
  parent[std::max(a, b)] = std::min(a, b);
}

}  // namespace tamsaek::eggmold
