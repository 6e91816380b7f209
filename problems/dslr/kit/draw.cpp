#include "dslr/kit/draw.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "dslr/kit/captions.hpp"
#include "problem/trace.hpp"

namespace tamsaek::dslr {
namespace {

Lines boxed(const std::string& digits) {
  const std::size_t inner = digits.size() - 1;
  return {"┌" + repeated("─┬", inner) + "─┐", fmt::format("│{}│", fmt::join(digits, "│")),
          "└" + repeated("─┴", inner) + "─┘"};
}

Lines arrow(std::string_view label) { return {"", fmt::format("─{}→", label), ""}; }

Lines draw_register(const Tree& scene, const Tree& state) {
  const auto digits = [&](const Tree& value) {
    return boxed(fmt::format("{:0{}}", value.get<std::uint64_t>(), scene["digits"].get<int>()));
  };
  const std::string commands = state["commands"];
  const std::size_t done = state["done"];
  if (!state.contains("before")) {
    const Tree& end = commands.empty() ? scene["to"] : state["value"];
    return side_by_side(
        {digits(scene["from"]), arrow(commands.empty() ? "?" : commands), digits(end)}, " ");
  }
  const std::string place = fmt::format("  {}[{}]{}", commands.substr(0, done - 1),
                                        commands[done - 1], commands.substr(done));
  return side_by_side({digits(state["before"]),
                       arrow(commands.substr(done - 1, 1)),
                       digits(state["value"]),
                       {"", place}},
                      " ");
}

// A bar's length is the logarithm of its layer's size, so that it stays put from step to step.
void add_layers(std::vector<Lines>& rows, const Tree& state, const char* side,
                std::string_view end) {
  const Tree& sizes = state[side];
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    const std::size_t depth = end == "B-" ? sizes.size() - 1 - i : i;
    const std::uint64_t size = sizes[depth];
    const bool newest = state["side"] == side && depth + 1 == sizes.size();
    const auto length = static_cast<std::size_t>(std::lround(1.5 * std::log2(size + 1)));
    rows.push_back({fmt::format("{}{}", end, depth), grouped(size),
                    repeated(newest ? "█" : "▒", length) + (newest ? " ◂" : "")});
  }
}

Lines draw_layers(const Tree& scene, const Tree& state, Language language) {
  const bool one_end = state["side"] == "one";
  std::vector<Lines> rows;
  add_layers(rows, state, one_end ? "one" : "forward", "A+");
  if (!one_end) add_layers(rows, state, "backward", "B-");
  Lines lines = table(rows, "<>");
  lines.insert(lines.begin(), (one_end ? say::kFromOneEnd : say::kFromBothEnds)().in(language));

  constexpr std::size_t kMostListed = 4;
  const Tree& fresh = state["fresh"];
  std::string listed;
  for (std::size_t i = 0; i < std::min(fresh.size(), kMostListed); ++i) {
    listed += fmt::format(" {:0{}}", fresh[i].get<std::uint64_t>(), scene["digits"].get<int>());
  }
  if (fresh.size() > kMostListed) listed += " …";
  if (!fresh.empty()) lines.push_back(say::kNewest().in(language) + ":" + listed);
  return lines;
}

}  // namespace

Lines draw(const Trace& trace, std::size_t step, Language language) {
  const Tree& state = trace.steps[step].state;
  const bool searching = step > 0 && !state["side"].get<std::string>().empty();
  return searching ? draw_layers(trace.scene, state, language) : draw_register(trace.scene, state);
}

}  // namespace tamsaek::dslr
