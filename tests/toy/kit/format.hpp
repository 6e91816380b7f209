#pragma once

#include <string>
#include <vector>

#include "base/reader.hpp"

namespace tamsaek::toy {

using Numbers = std::vector<std::uint64_t>;

Numbers read(Reader& reader, Limits limits);
std::string write(const Numbers& numbers);

}  // namespace tamsaek::toy
