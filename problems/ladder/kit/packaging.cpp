#include <array>

#include "problem/problem.hpp"

namespace tamsaek::ladder {
namespace {

constexpr std::array<std::string_view, 1> kValidator{"kit/format.cpp"};

}  // namespace

extern constexpr Packaging kPackaging{.validator = kValidator, .checker = {}};

}  // namespace tamsaek::ladder
