#pragma once

#include <string_view>

#include "eggmold/kit/mold.hpp"

namespace tamsaek::eggmold {

Rules rules_of(std::string_view mistake, int variant);

}  // namespace tamsaek::eggmold
