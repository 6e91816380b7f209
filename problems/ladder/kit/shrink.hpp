#pragma once

#include "problem/problem.hpp"

namespace tamsaek::ladder {

void shrink(std::string_view input, std::string_view output, const Offer& offer);

}  // namespace tamsaek::ladder
