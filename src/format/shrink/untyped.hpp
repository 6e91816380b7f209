#pragma once

#include "format/format.hpp"

namespace tamsaek::format {

/// For an input that has no format, only a test of validity. It guesses which numbers count which
/// lines, words or letters, cuts those, and moves numbers toward zero. It offers only valid texts.
bool offer_smaller_text(const std::string& text,
                        const std::function<bool(const std::string&)>& is_valid,
                        const OfferOf<std::string>& offer);

}  // namespace tamsaek::format
