#include "eggmold/kit/draw.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "eggmold/kit/captions.hpp"
#include "problem/trace.hpp"

namespace tamsaek::eggmold {
namespace {

constexpr int kWindow = 8;
constexpr std::size_t kGroupsListed = 8;

using Wall = std::pair<int, int>;

char letter_of(std::size_t group) { return static_cast<char>('a' + group % 26); }

class Picture {
 public:
  Picture(const Trace& trace, std::size_t step)
      : size_(trace.scene["size"]),
        amounts_(trace.scene["amounts"].get<std::vector<std::uint64_t>>()) {
    for (std::size_t i = 0; i <= step; ++i) {
      const Tree& earlier = trace.steps[i].state;
      if (!earlier.contains("changes")) continue;
      for (const Tree& change : earlier["changes"]) {
        amounts_[change[0]] = change[1];
        if (i == step) marks_[change[0]] = '*';
      }
    }
    const Tree& state = trace.steps[step].state;
    const Tree groups = state.value("groups", Tree::array());
    for (std::size_t group = 0; group < groups.size(); ++group) {
      for (const int cell : groups[group]["cells"]) marks_[cell] = letter_of(group);
    }
    open_ = trace.steps[state.contains("groups") ? step - 1 : step].state.value("walls", open_);
    width_ = std::to_string(std::ranges::max(amounts_)).size() + 2;

    // A large grid is seen through a window on the first thing that happens in it.
    const int first = !open_.empty()    ? open_.begin()->first
                      : !marks_.empty() ? marks_.begin()->first
                                        : 0;
    span_ = std::min(size_, kWindow);
    top_ = std::clamp(first / size_ - span_ / 2, 0, size_ - span_);
    left_ = std::clamp(first % size_ - span_ / 2, 0, size_ - span_);
  }

  [[nodiscard]] Lines draw(Language language) const {
    Lines lines;
    for (int row = top_; row <= top_ + span_; ++row) {
      lines.push_back(walls_above(row));
      if (row < top_ + span_) lines.push_back(cells_of(row));
    }
    if (span_ < size_) {
      lines.push_back(say::kWindow(top_ + 1, top_ + span_, left_ + 1, left_ + span_).in(language));
    }
    return lines;
  }

 private:
  [[nodiscard]] bool shut_above(int row, int column) const {
    const int cell = row * size_ + column;
    return left_ <= column && column < left_ + span_ && !open_.contains({cell - size_, cell});
  }

  [[nodiscard]] bool shut_left(int row, int column) const {
    const int cell = row * size_ + column;
    return top_ <= row && row < top_ + span_ && !open_.contains({cell - 1, cell});
  }

  [[nodiscard]] std::string walls_above(int row) const {
    // Indexed by the walls that meet there: 1 up, 2 down, 4 left, 8 right.
    constexpr std::array kCorners{" ", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                                  "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
    std::string line;
    for (int column = left_; column <= left_ + span_; ++column) {
      line += kCorners[(shut_left(row - 1, column) ? 1 : 0) + (shut_left(row, column) ? 2 : 0) +
                       (shut_above(row, column - 1) ? 4 : 0) + (shut_above(row, column) ? 8 : 0)];
      if (column < left_ + span_) line += repeated(shut_above(row, column) ? "─" : " ", width_);
    }
    return line;
  }

  [[nodiscard]] std::string cells_of(int row) const {
    std::string line;
    for (int column = left_; column <= left_ + span_; ++column) {
      line += shut_left(row, column) ? "│" : " ";
      if (column == left_ + span_) break;
      const int cell = row * size_ + column;
      line += fmt::format("{:>{}}{}", amounts_[cell], width_ - 1,
                          marks_.contains(cell) ? marks_.at(cell) : ' ');
    }
    return line;
  }

  int size_;
  std::vector<std::uint64_t> amounts_;
  std::map<int, char> marks_;
  std::set<Wall> open_;
  std::size_t width_;
  int span_;
  int top_;
  int left_;
};

}  // namespace

Lines draw(const Trace& trace, std::size_t step, Language language) {
  Lines lines = Picture(trace, step).draw(language);
  const Tree& state = trace.steps[step].state;
  const Tree groups = state.value("groups", Tree::array());
  for (std::size_t i = 0; i < std::min(groups.size(), kGroupsListed); ++i) {
    lines.push_back(fmt::format("{}: {} ÷ {} → {}", letter_of(i), groups[i]["sum"].dump(),
                                groups[i]["count"].dump(), groups[i]["mean"].dump()));
  }
  if (groups.size() > kGroupsListed) {
    lines.push_back(
        fmt::format("… {} {}", groups.size() - kGroupsListed, say::kMoreGroups().in(language)));
  }
  if (!state.value("changes", Tree::array()).empty())
    lines.push_back("* " + say::kChanged().in(language));
  return lines;
}

}  // namespace tamsaek::eggmold
