#pragma once

#include "format/scope.hpp"

namespace tamsaek::format {

/// What can be said of some items before they have values.
struct Outlook {
  /// The first that cannot be met, whatever the values.
  const Item* obstacle = nullptr;
  Wide least_values = 0;
};

/// Leaves a guess in the scope for each name that the items declare.
Outlook look_ahead(Scope& scope, Items items);

}  // namespace tamsaek::format
