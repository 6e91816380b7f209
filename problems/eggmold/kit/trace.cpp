// A step's state has the count so far and one of: walls, the pairs of cells beside each open wall;
// groups; changes, pairs of a cell and its new amount. Only changes are stored, so a long run stays
// small. Cells are numbered in reading order within the part of the grid that is drawn.

#include "problem/trace.hpp"

#include <algorithm>
#include <numeric>

#include "eggmold/kit/captions.hpp"
#include "eggmold/kit/draw.hpp"
#include "eggmold/kit/format.hpp"
#include "eggmold/kit/messages.hpp"
#include "eggmold/kit/mistakes.hpp"
#include "eggmold/kit/options.hpp"

namespace tamsaek::eggmold {
namespace {

constexpr int kMostDrawn = 64;
constexpr int kMostRounds = 2500;
constexpr std::size_t kMostListed = 700'000;      // walls and cells, in all steps
constexpr std::size_t kMostScanned = 20'000'000;  // cells, in all rounds

enum Line { kBegin = 1, kRepeat, kOpen, kPrint, kSum, kPour };

class Narrator {
 public:
  Narrator(Mold mold, const Rules& rules)
      : mold_(std::move(mold)), rules_(rules), drawn_(std::min(mold_.size, kMostDrawn)) {
    shown_ = corner();
    trace_.truncated = drawn_ < mold_.size;
    trace_.scene = {{"size", drawn_}, {"amounts", shown_}, {"cropped", trace_.truncated}};
    add(say::kStart(mold_.size, mold_.range.low, mold_.range.high), kBegin, Tree::object());
  }

  /// Returns false if it was cut short.
  bool play() {
    for (int round = 1;; ++round) {
      if (round > kMostRounds || listed_ > kMostListed ||
          round * mold_.amounts.size() > kMostScanned) {
        return false;
      }
      const auto [open, walls] = open_walls();
      const std::vector<Amount> before = mold_.amounts;
      const std::vector<Group> groups = play_round(mold_, rules_);
      if (groups.empty()) return true;
      add(say::kWalls(round, grouped(open)), kOpen, {{"walls", walls}});
      const Group& first = groups.front();
      add(groups.size() == 1 ? say::kOneGroup(first.sum, first.cells.size(), first.mean)
                             : say::kGroups(grouped(groups.size())),
          kSum, {{"groups", describe(groups)}});
      count_ += rules_.counts_groups ? groups.size() : 1;
      const Tree changes = catch_up();
      const std::size_t changed =
          std::transform_reduce(before.begin(), before.end(), mold_.amounts.begin(), std::size_t{0},
                                std::plus(), std::not_equal_to());
      add(say::kPour(grouped(changed), count_), kPour, {{"changes", changes}});
      listed_ += walls.size() + 2 * changes.size();
    }
  }

  void skip_to(Mold last) {
    trace_.truncated = true;
    add(say::kCutShort(), kRepeat, Tree::object());
    mold_ = std::move(last);
  }

  /// Plays on without a word. Only for a run that is known to end.
  [[nodiscard]] Mold played_out() const {
    Mold mold = mold_;
    while (!play_round(mold, rules_).empty()) continue;
    return mold;
  }

  Trace finish(const Phrase& conclusion, std::uint64_t count) {
    count_ = count;
    add(conclusion(count), kPrint, {{"changes", catch_up()}});
    trace_.output = std::to_string(count) + '\n';
    return std::move(trace_);
  }

 private:
  /// The cell's number in the drawing, or -1.
  [[nodiscard]] int drawn_cell(int cell) const {
    const int row = cell / mold_.size;
    const int column = cell % mold_.size;
    return row < drawn_ && column < drawn_ ? row * drawn_ + column : -1;
  }

  [[nodiscard]] std::vector<Amount> corner() const {
    std::vector<Amount> amounts(drawn_ * drawn_);
    for (int cell = 0; cell < drawn_ * drawn_; ++cell) {
      amounts[cell] = mold_.amounts[cell / drawn_ * mold_.size + cell % drawn_];
    }
    return amounts;
  }

  [[nodiscard]] std::pair<std::size_t, Tree> open_walls() const {
    constexpr std::array kDownAndRight{1, 3};
    std::size_t open = 0;
    Tree walls = Tree::array();
    for (int cell = 0; cell < mold_.size * mold_.size; ++cell) {
      for (const int side : kDownAndRight) {
        const int next = neighbour_of(mold_, cell, side);
        if (next < 0 || !wall_opens(mold_, cell, next, rules_)) continue;
        ++open;
        if (drawn_cell(next) >= 0) walls.push_back({drawn_cell(cell), drawn_cell(next)});
      }
    }
    return {open, walls};
  }

  Tree describe(const std::vector<Group>& groups) {
    Tree described = Tree::array();
    for (const Group& group : groups) {
      std::vector<int> cells(group.cells.size());
      std::ranges::transform(group.cells, cells.begin(),
                             [&](int cell) { return drawn_cell(cell); });
      std::erase(cells, -1);
      std::ranges::sort(cells);
      if (cells.empty()) continue;
      described.push_back({{"cells", cells},
                           {"sum", group.sum},
                           {"count", group.cells.size()},
                           {"mean", group.mean}});
      listed_ += cells.size() + 4;
    }
    return described;
  }

  Tree catch_up() {
    const std::vector<Amount> before = std::exchange(shown_, corner());
    Tree changes = Tree::array();
    for (std::size_t cell = 0; cell < shown_.size(); ++cell) {
      if (shown_[cell] != before[cell]) changes.push_back({cell, shown_[cell]});
    }
    return changes;
  }

  void add(const Text& caption, Line line, Tree state) {
    state["rounds"] = count_;
    trace_.steps.push_back({caption, line, std::move(state)});
  }

  Mold mold_;
  Rules rules_;
  int drawn_;
  std::vector<Amount> shown_;
  std::uint64_t count_ = 0;
  std::size_t listed_ = 0;
  Trace trace_;
};

Trace trace(std::string_view input, const TraceRequest& request) {
  const Mold mold = parse(input);
  if (request.makes_it) {
    const auto& [id, variant, output] = *request.mistake;
    Narrator narrator(mold, rules_of(id, variant));
    if (!narrator.play()) narrator.skip_to(narrator.played_out());
    return narrator.finish(say::kPrints, std::stoull(output));
  }
  Result result = solve(as_grid(mold), mold.range, options_from(request.flags, request.execution));
  if (!result.finished) throw Error(Exit::gave_up, say::kGaveUp(result.rounds));
  Narrator narrator(mold, {});
  if (!narrator.play()) narrator.skip_to(as_mold({std::move(result.grid), mold.range}));
  return narrator.finish(say::kSettled, result.rounds);
}

}  // namespace

extern constexpr Explaining kExplaining{say::kPseudocode, say::kLabels, trace, draw};

}  // namespace tamsaek::eggmold
