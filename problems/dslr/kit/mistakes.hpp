#pragma once

#include <string_view>

#include "dslr/kit/machine.hpp"

namespace tamsaek::dslr {

Rules rules_of(std::string_view mistake, int variant);

}  // namespace tamsaek::dslr
