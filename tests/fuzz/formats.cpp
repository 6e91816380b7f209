// Any bytes, as a format and as any problem's input: either a clear refusal, or something that
// reads back to itself.

#include <cstdlib>

#include "problem/cases.hpp"
#include "problem/catalog.hpp"

namespace tamsaek {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void try_as_format(std::string_view text) {
  std::optional<format::Format> format;
  Input input;
  try {
    format.emplace(text);
    input = format->generate(text.size(), 3);
  } catch (const Error&) {
    return;
  }
  constexpr std::size_t kMostValues = 1000;
  if (input.value_count() > kMostValues) return;
  const std::string written = format->write(input);
  Reader reader(written);
  require(format->read(reader) == input);
  int offers = 0;
  std::ignore = format->offer_smaller(input, [&](const format::Candidate& candidate) {
    const std::optional<Input> smaller = candidate();
    require(!smaller || format->allows(*smaller));
    return ++offers == 20;
  });
}

void try_as_input(const Problem& problem, std::string_view text) {
  Case input;
  try {
    Reader reader(text);
    input = read_case(problem, reader, Limits::wide);
  } catch (const Error&) {
    return;
  }
  Reader again(input.text);
  require(read_case(problem, again, Limits::wide).text == input.text);
  const std::string answer = answer_to(problem, input);
  require(!fault_in(problem, input, answer, answer));
  fault_in(problem, input, answer, text);
  is_valid(problem, input.values);
}

}  // namespace
}  // namespace tamsaek

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace tamsaek;
  static const std::vector<Problem> problems = [] {
    std::vector<Problem> all;
    for (const BuiltIn& built_in : catalog()) all.push_back(built_in.load());
    return all;
  }();
  const std::string_view text(reinterpret_cast<const char*>(bytes), size);
  try_as_format(text);
  for (const Problem& problem : problems) try_as_input(problem, text);
  return 0;
}
