#pragma once

#include <memory>

#include "format/generate/plan.hpp"
#include "format/scope.hpp"

namespace tamsaek::format {

/// For each slot, a value that it should have if it can.
using Wishes = std::vector<std::optional<Wide>>;

/// Keeps a condition on the lists that a repeat makes, while its passes are made one by one.
class Keeper {
 public:
  Keeper(const Item& condition, Scope& scope, Random& random)
      : item(condition), scope_(scope), random_(random) {}
  virtual ~Keeper() = default;

  /// Before each try at a pass, with the body's names guessed. Returns false if it has run out.
  virtual bool prepare(Wishes& /*wishes*/, std::size_t /*passes_after*/) { return true; }
  /// While the pass is made: may the condition still come to hold?
  virtual bool is_hopeful() { return true; }
  virtual bool accepts() { return true; }
  virtual void keep() {}
  /// The pass is thrown away, for a fault in some of these names.
  virtual void discard(const Slots& /*blamed*/) {}

  const Item& item;

 protected:
  Scope& scope_;
  Random& random_;
};

/// Null if there is no better way to meet the condition than by luck.
std::unique_ptr<Keeper> keeper_for(const Item& condition, Scope& scope, const Plan& plan,
                                   Random& random);

}  // namespace tamsaek::format
