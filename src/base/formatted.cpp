#include "base/formatted.hpp"

#include <fmt/args.h>

namespace tamsaek {

std::string fill_blanks(std::string_view pattern, std::initializer_list<Blank> blanks) {
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const Blank& blank : blanks) {
    switch (blank.kind) {
      case Blank::Kind::text:
        store.push_back(blank.text);
        break;
      case Blank::Kind::whole:
        store.push_back(static_cast<std::int64_t>(blank.bits));
        break;
      case Blank::Kind::natural:
        store.push_back(blank.bits);
        break;
      case Blank::Kind::real:
        store.push_back(blank.real);
        break;
    }
  }
  return fmt::vformat(pattern, store);
}

}  // namespace tamsaek
