#pragma once

#include <string_view>

#include "ladder/kit/board.hpp"

namespace tamsaek::ladder {

Rules rules_of(std::string_view mistake, int variant);

}  // namespace tamsaek::ladder
