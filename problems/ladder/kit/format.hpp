#pragma once

#include <string>
#include <string_view>

#include "base/reader.hpp"
#include "tamsaek/ladder.hpp"

namespace tamsaek::ladder {

inline constexpr int kContestLines = 10;
inline constexpr int kContestRows = 30;
inline constexpr int kContestRungs = 3;

Ladder read(Reader& reader, Limits limits);
Ladder parse(std::string_view input);
std::string write(const Ladder& ladder);

}  // namespace tamsaek::ladder
