#include "ladder/kit/draw.hpp"

#include <fmt/ranges.h>

#include <set>

#include "ladder/kit/captions.hpp"
#include "problem/trace.hpp"

namespace tamsaek::ladder {
namespace {

using Slot = std::pair<int, int>;  // row and gap

class Picture {
 public:
  Picture(const Tree& scene, const Tree& state)
      : scene_(scene),
        state_(state),
        lines_(scene["lines"]),
        given_(scene["rungs"].get<std::set<Slot>>()),
        added_(state["added"].get<std::set<Slot>>()),
        removed_(state.value("removed", Slot{})),
        focus_(state.value("focus", 0)) {}

  Lines draw() {
    Lines picture{numbers([](int line) { return std::to_string(line); })};
    for (int row = 1; row <= scene_["rows"]; ++row) picture.push_back(draw_row(row));
    if (scene_["cropped"] || state_["known"] == 0) return picture;
    const auto token_at = [&](int line) { return state_["ends"][line - 1].get<int>(); };
    const auto known = [&](int line) { return token_at(line) <= state_["known"]; };
    picture.push_back(
        numbers([&](int line) { return known(line) ? std::to_string(token_at(line)) : ""; }));
    picture.push_back(numbers([&](int line) -> std::string {
      return !known(line) ? "" : scene_["target"][token_at(line) - 1] == line ? "✓" : "✗";
    }));
    return picture;
  }

 private:
  template <class Label>
  [[nodiscard]] std::string numbers(const Label& label) const {
    std::string text = "   ";
    for (int line = 1; line <= lines_; ++line) text += fmt::format("{:>4}", label(line));
    return text;
  }

  [[nodiscard]] bool has(Slot slot) const { return given_.contains(slot) || added_.contains(slot); }

  [[nodiscard]] std::string_view span(Slot slot, bool on_route) const {
    if (slot == removed_) return "╌×╌";
    if (added_.contains(slot)) return "═══";
    return !given_.contains(slot) ? "   " : on_route ? "━━━" : "───";
  }

  [[nodiscard]] std::string_view joint(int row, int line) const {
    const Slot left{row, line - 1};
    const Slot right{row, line};
    if (has(left) && has(right)) return "╪";
    if (added_.contains(left)) return "╡";
    if (added_.contains(right)) return "╞";
    if (has(left)) return focus_ == line ? "┩" : focus_ == line - 1 ? "┪" : "┤";
    if (has(right)) return focus_ == line ? "┡" : focus_ == line + 1 ? "┢" : "├";
    return focus_ == line ? "┃" : "│";
  }

  std::string draw_row(int row) {
    std::string text = fmt::format("{:>3}{}", row, span({row, 0}, false));
    for (int line = 1; line <= lines_; ++line) {
      text += joint(row, line);
      text += span({row, line}, focus_ == line || focus_ == line + 1);
    }
    if (focus_ > 0) focus_ += (has({row, focus_}) ? 1 : 0) - (has({row, focus_ - 1}) ? 1 : 0);
    return text;
  }

  const Tree& scene_;
  const Tree& state_;
  int lines_;
  std::set<Slot> given_;
  std::set<Slot> added_;
  Slot removed_;
  int focus_;  // the line that the followed token is on
};

}  // namespace

Lines draw(const Trace& trace, std::size_t step, Language language) {
  const Tree& state = trace.steps[step].state;
  Lines picture = Picture(trace.scene, state).draw();
  if (trace.scene["cropped"]) {
    picture.push_back(say::kCorner().in(language));
  } else if (state.contains("cycles")) {
    std::string cycles = say::kCycles().in(language) + ":";
    for (const std::vector<int> cycle : state["cycles"]) {
      cycles += fmt::format(" ({})", fmt::join(cycle, " "));
    }
    picture.push_back(cycles);
  }
  if (state.contains("focus")) picture.push_back("━━━ " + say::kRoute().in(language));
  if (!state["added"].empty()) picture.push_back("═══ " + say::kAdded().in(language));
  if (state.contains("removed")) picture.push_back("╌×╌ " + say::kRemoved().in(language));
  return picture;
}

}  // namespace tamsaek::ladder
