#include "toy/kit/format.hpp"

namespace tamsaek::toy {

Numbers read(Reader& reader, Limits /*limits*/) {
  Numbers numbers(reader.number({{"the count", "개수"}, 1, 100}));
  reader.numbers({{"a digit", "숫자"}, 0, 9}, numbers);
  reader.finish();
  return numbers;
}

std::string write(const Numbers& numbers) {
  std::string text = std::to_string(numbers.size()) + '\n';
  for (const std::uint64_t number : numbers) text += std::to_string(number) + '\n';
  return text;
}

}  // namespace tamsaek::toy
