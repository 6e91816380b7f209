// Any bytes, as any problem's input: either a clear refusal, or a strict form that reads back to
// itself and can be solved and checked.

#include <cstdlib>

#include "problem/catalog.hpp"
#include "problem/inputs.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace tamsaek;
  const std::string_view text(reinterpret_cast<const char*>(bytes), size);
  for (const Problem* problem : catalog()) {
    std::string strict;
    try {
      Reader reader(text);
      strict = problem->solving.tidy(reader, Limits::wide, {});
    } catch (const Error&) {
      continue;
    }
    Reader again(strict);
    if (problem->solving.tidy(again, Limits::wide, {}) != strict) std::abort();
    const std::string answer = answer_to(*problem, text);
    if (problem->solving.check(strict, answer, answer)) std::abort();
    problem->solving.check(strict, answer, text);
    is_contest_input(*problem, strict);
  }
  return 0;
}
