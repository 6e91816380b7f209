
#include <array>

#include "base/formatted.hpp"
#include "cli/command.hpp"
#include "cli/messages.hpp"
#include "problem/inputs.hpp"

namespace tamsaek::cli {
namespace {

void list_kinds(Console& console, const Testing& testing) {
  std::vector<Lines> rows{
      {console.words(say::kKind()), console.words(say::kSizes()), console.words(say::kDefeats())}};
  for (const Generator& generator : testing.generators) {
    rows.push_back({std::string(generator.kind),
                    formatted("{}..{}", generator.smallest, generator.largest),
                    console.words(generator.defeats())});
  }
  console.print(indented(table(rows)) + '\n');
  console.paragraph(say::kSizeMeans(testing.size_means));
}

Exit gen(const Call& call) {
  const Testing& testing = call.problem->testing;
  if (call.flags.has("list")) {
    list_kinds(call.console, testing);
    return Exit::done;
  }
  std::vector<std::string_view> kinds;
  for (const Generator& generator : testing.generators) kinds.push_back(generator.kind);
  kinds.push_back(kExampleKind);
  const std::size_t chosen = call.flags.choice("kind", kinds).value_or(0);
  Recipe recipe{kinds[chosen], 0, call.flags.number("seed", 0, UINT64_MAX).value_or(1)};
  if (recipe.kind != kExampleKind) {
    const Generator& generator = testing.generators[chosen];
    recipe.size = static_cast<int>(
        call.flags.number("size", generator.smallest, generator.largest).value_or(generator.usual));
  }
  call.console.print(generate(*call.problem, recipe, call.flags));
  return Exit::done;
}

constexpr std::array kFlags{
    Flag{"list", "", {"list the kinds, and what each defeats", "종류와 각각이 잡아내는 것 보기"}},
    Flag{"kind", "K", {"the kind of input (random)", "입력의 종류 (random)"}},
    Flag{"size", "N", {"how large; --list says of what", "크기. 뜻은 --list에 있음"}},
    Flag{"seed", "S", {"the same seed gives the same input (1)", "시드가 같으면 입력도 같음 (1)"}},
};

}  // namespace

extern constexpr Command kGen{"gen", "PROBLEM", {"make an input", "입력 만들기"}, kFlags, gen};

}  // namespace tamsaek::cli
