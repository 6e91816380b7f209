#pragma once

#include "problem/problem.hpp"

namespace tamsaek::dslr {

void shrink(std::string_view input, std::string_view output, const Offer& offer);

}  // namespace tamsaek::dslr
