#pragma once

#include "format/format.hpp"

namespace tamsaek::format {

/// Offers what is smaller than an input, as Format::offer_smaller does.
template <class Value>
using ShrinkerOf = std::function<bool(const Value&, const OfferOf<Value>&)>;
using Shrinker = ShrinkerOf<Input>;

/// Replaces the input, an Input or a text, with a smaller one that fails, again and again, and
/// tests none twice. Returns true if it ended because no step could take anything more.
template <class Value>
bool minimise(Value& input, const std::type_identity_t<ShrinkerOf<Value>>& shrinker,
              const std::type_identity_t<std::function<bool(const Value&)>>& fails,
              const std::function<bool()>& has_budget);

}  // namespace tamsaek::format
