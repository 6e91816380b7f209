#include "format/input.hpp"

#include <stdexcept>

#include "base/random.hpp"

namespace tamsaek::format {

const Numbers& Input::list(std::string_view name) const {
  for (const Column& column : columns) {
    if (column.name == name) return column.values;
  }
  throw std::logic_error("the format has no name " + std::string(name));
}

std::size_t Input::value_count() const {
  std::size_t count = 0;
  for (const Column& column : columns) count += column.values.size();
  return count;
}

Number code_of(std::string_view word) {
  if (word.size() == 1) return '0' <= word[0] && word[0] <= '9' ? word[0] - '0' : word[0];
  std::uint64_t hash = 0;
  for (const char letter : word) hash = Random(hash + static_cast<unsigned char>(letter)).next();
  return static_cast<Number>(hash >> 2);
}

}  // namespace tamsaek::format
