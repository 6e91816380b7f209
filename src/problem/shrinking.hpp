#pragma once
// Ways to make a list or a number smaller, for the problems' shrinkers.

#include <algorithm>
#include <cstddef>
#include <vector>

namespace tamsaek {

/// Offers the list without each half, each quarter, and so on down to each single item.
/// Returns true as soon as an offer does.
template <class Item, class Take>
bool offer_shorter(const std::vector<Item>& items, const Take& take) {
  for (std::size_t cut = (items.size() + 1) / 2; cut > 0; cut = cut == 1 ? 0 : (cut + 1) / 2) {
    for (std::size_t first = 0; first < items.size(); first += cut) {
      std::vector<Item> rest = items;
      rest.erase(rest.begin() + first, rest.begin() + std::min(first + cut, items.size()));
      if (take(rest)) return true;
    }
  }
  return false;
}

/// Numbers below this one, from 0 up to the one just below it, ever closer together.
template <class Number>
std::vector<Number> lower_than(Number number) {
  std::vector<Number> lower;
  for (Number step = number; step > 0; step /= 2) lower.push_back(number - step);
  return lower;
}

}  // namespace tamsaek
