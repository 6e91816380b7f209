#include <array>

#include "problem/problem.hpp"

namespace tamsaek::dslr {
namespace {

constexpr std::array<std::string_view, 1> kValidator{"kit/format.cpp"};
constexpr std::array<std::string_view, 2> kChecker{"kit/format.cpp", "kit/check.cpp"};

}  // namespace

extern constexpr Packaging kPackaging{.validator = kValidator, .checker = kChecker};

}  // namespace tamsaek::dslr
