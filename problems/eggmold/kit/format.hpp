#pragma once

#include <string>
#include <string_view>

#include "base/reader.hpp"
#include "eggmold/kit/mold.hpp"
#include "tamsaek/eggmold.hpp"

namespace tamsaek::eggmold {

inline constexpr int kContestSize = 50;
inline constexpr Amount kContestAmount = 100;
inline constexpr int kContestRounds = 2000;

struct Input {
  Grid grid;
  Range range;
};

/// Under the contest's limits this plays the rounds too, since their number is limited.
Input read(Reader& reader, Limits limits);
Mold parse(std::string_view input);
std::string write(const Mold& mold);
std::string write(const Input& input);

Mold as_mold(const Input& input);
Grid as_grid(const Mold& mold);

}  // namespace tamsaek::eggmold
