#include "ladder/kit/options.hpp"

#include <algorithm>

#include "base/formatted.hpp"
#include "ladder/kit/messages.hpp"

namespace tamsaek::ladder {
namespace {

std::vector<int> target_from(const Flags& flags, int lines) {
  const std::string text = *flags.text("target");
  std::vector<bool> named(lines + 1);
  std::vector<int> target;
  for (const std::string_view word : split(text, " \t\r\n,;")) {
    const std::uint64_t line = to_number(word).value_or(0);
    if (line == 0 || line >= named.size() || named[line]) {
      flags.refuse("target", say::kOrderOfLines(lines));
    }
    named[line] = true;
    target.push_back(static_cast<int>(line));
  }
  if (std::ssize(target) != lines) flags.refuse("target", say::kOrderOfLines(lines));
  return target;
}

}  // namespace

Options options_from(const Flags& flags, const Execution& execution, int lines) {
  Options options;
  if (const auto text = flags.text("max-rungs")) {
    const std::optional<std::uint64_t> most = *text == "any" ? kAnyRungs : to_number(*text);
    if (!most) flags.refuse("max-rungs", say::kCountOrAny());
    options.max_rungs = static_cast<int>(std::min<std::uint64_t>(*most, kAnyRungs));
  }
  if (flags.has("target")) options.target = target_from(flags, lines);
  options.max_nodes = flags.number("max-nodes", 0, UINT64_MAX).value_or(options.max_nodes);
  options.execution = execution;
  return options;
}

int answer_of(const Result& result) {
  return result.outcome == Outcome::solved ? static_cast<int>(result.rungs.size()) : -1;
}

Text why_it_gave_up(const Result& result) {
  return say::kGaveUp(grouped(result.nodes), result.at_least, result.at_most);
}

std::string list_of(const std::vector<Rung>& rungs) {
  std::string list;
  for (const auto [row, gap] : rungs) {
    list += formatted("{}({}, {})", list.empty() ? "" : ", ", row, gap);
  }
  return list;
}

}  // namespace tamsaek::ladder
