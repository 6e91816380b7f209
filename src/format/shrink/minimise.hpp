#pragma once

#include "format/format.hpp"

namespace tamsaek::format {

/// Offers what is smaller than an input, as Format::offer_smaller does.
using Shrinker = std::function<bool(const Input&, const Offer&)>;

/// Replaces the input with a smaller one that fails, again and again, and tests none
/// twice. Returns true if it ended because no step could take anything more.
bool minimise(Input& input, const Shrinker& shrinker,
              const std::function<bool(const Input&)>& fails,
              const std::function<bool()>& has_budget);

}  // namespace tamsaek::format
