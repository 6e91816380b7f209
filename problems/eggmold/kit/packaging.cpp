#include <array>

#include "problem/problem.hpp"

namespace tamsaek::eggmold {
namespace {

constexpr std::array<std::string_view, 3> kValidator{"engine/grid.cpp", "kit/mold.cpp",
                                                     "kit/format.cpp"};

}  // namespace

extern constexpr Packaging kPackaging{.validator = kValidator, .checker = {}};

}  // namespace tamsaek::eggmold
