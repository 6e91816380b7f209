#pragma once

#include "format/syntax.hpp"

namespace tamsaek::format {

/// Lowers one count, and takes that much out of everything that it counts.
struct Cut {
  int slot;
  std::size_t instance;  // in its column
  Number amount;
  /// Where the part that goes begins, from 0.
  Number from;
  Number from_column;  // in a grid whose rows go too
  /// Whether values that it bounds are references, which follow what they refer to. If they are
  /// not, they are only held to their new range.
  bool renumbers;
};

/// The result may break a condition.
std::optional<Input> apply_cut(const Syntax& syntax, const Input& input, const Cut& cut);

}  // namespace tamsaek::format
