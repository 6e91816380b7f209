// A step's state: {added: rungs; removed: the rung just taken back; focus: the token being
// followed; known: how many tokens have been; ends: the token at the foot of each line; cycles}.

#include "problem/trace.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "ladder/engine/slots.hpp"
#include "ladder/kit/captions.hpp"
#include "ladder/kit/draw.hpp"
#include "ladder/kit/mistakes.hpp"
#include "ladder/kit/options.hpp"

namespace tamsaek::ladder {

static void to_json(Tree& json, Rung rung) { json = {rung.row, rung.gap}; }

namespace {

constexpr int kMostLinesDrawn = 24;
constexpr int kMostRowsDrawn = 100;
constexpr std::size_t kMostSteps = 400;

enum Line { kWalk = 1, kBound, kCount, kAdd, kTakeBack, kPrint, kFail };

class Narrator {
 public:
  Narrator(const Ladder& ladder, const Options& options)
      : ladder_(ladder),
        options_(options),
        weave_(ladder, options.target),
        carried_(weave_.start()) {
    std::vector<Rung> drawn = ladder.rungs;
    std::erase_if(drawn, [](Rung r) { return r.row > kMostRowsDrawn || r.gap >= kMostLinesDrawn; });
    token_on_.resize(ladder.lines);
    std::iota(token_on_.begin(), token_on_.end(), 1);
    goal_of_ = options.target.empty() ? token_on_ : options.target;
    trace_.truncated = ladder.lines > kMostLinesDrawn || ladder.rows > kMostRowsDrawn;
    trace_.scene = {{"lines", std::min(ladder.lines, kMostLinesDrawn)},
                    {"rows", std::min(ladder.rows, kMostRowsDrawn)},
                    {"rungs", drawn},
                    {"target", goal_of_},
                    {"cropped", trace_.truncated}};
    add(say::kStart(ladder.lines, ladder.rows, ladder.rungs.size()), kWalk, {{"known", 0}});
  }

  Trace explain(const Result& result) {
    const int bound = cycle_bound(carried_);
    for (int token = 1; token <= ladder_.lines && !trace_.truncated; ++token) {
      const int end = weave_.end_line(static_cast<Strand>(token - 1)) + 1;
      const int goal = goal_of_[token - 1];
      add(end == goal ? say::kEndsHome(token, end) : say::kEndsAstray(token, end, goal), kWalk,
          {{"focus", token}, {"known", token}});
    }
    add(say::kBound(ladder_.lines, ladder_.lines - bound, bound), kBound);
    const int most = std::min(options_.max_rungs, weave_.room());
    const bool found = !trace_.truncated && deepen(bound, most);
    if (trace_.truncated) add(say::kCutShort(), kCount);
    if (!found) lay(result.rungs);

    if (result.outcome == Outcome::solved) {
      add(added_.empty() ? say::kNothingToAdd() : say::kSolved(added_.size(), list_of(added_)),
          kPrint);
    } else if (bound > options_.max_rungs) {
      add(say::kBoundTooHigh(bound, options_.max_rungs), kFail);
    } else {
      add(bound > most ? say::kNoRoom(bound, most) : say::kAllFailed(most), kFail);
    }
    trace_.output = std::to_string(answer_of(result)) + '\n';
    return std::move(trace_);
  }

  /// A search by sets of rungs, one count at a time, as the programs with these mistakes make it.
  Trace explain_counts(const std::optional<std::vector<Rung>>& found) {
    const int failures = found ? static_cast<int>(found->size()) : kContestRungs + 1;
    for (int count = 0; count < failures; ++count) add(say::kCountFails(count), kCount);
    // Rungs that break the rules give no true routes, so only the rungs are drawn.
    const Tree claim{{"added", found.value_or(std::vector<Rung>{})}, {"known", 0}};
    if (found) add(say::kCountWorks(found->size(), list_of(*found)), kAdd, claim);
    const int answer = found ? static_cast<int>(found->size()) : -1;
    add(say::kPrints(answer), found ? kPrint : kFail, claim);
    trace_.output = std::to_string(answer) + '\n';
    return std::move(trace_);
  }

 private:
  bool deepen(int bound, int most) {
    const Slots slots(weave_, std::vector<bool>(ladder_.lines, true));
    for (int count = bound; count <= most && !trace_.truncated; count += 2) {
      if (count > 0)
        add(count == bound ? say::kFirstPass(count) : say::kNextPass(count, count - 2), kCount);
      if (search(slots, 0, count)) return true;
    }
    return false;
  }

  bool search(const Slots& slots, Place since, int rungs_left) {
    const int bound = cycle_bound(carried_);
    if (bound == 0) return true;
    for (Place place = since; place < slots.size(); ++place) {
      const Slot slot = slots[place];
      if (slot.earlier >= since) continue;  // this pair of strands had a higher slot
      if (trace_.steps.size() >= kMostSteps) trace_.truncated = true;
      if (trace_.truncated) return false;
      const Rung rung{slot.row + 1, slot.gap + 1};
      swap_tokens(slot.left, slot.right);
      const int new_bound = cycle_bound(carried_);
      const bool fits = new_bound < rungs_left;
      if (fits) {
        added_.push_back(rung);
        const Phrase& why = new_bound < bound ? say::kSplits : say::kJoins;
        add(why(rung.row, rung.gap, token_on_[slot.right], token_on_[slot.left], new_bound), kAdd,
            {{"fresh", rung}});
        if (search(slots, slots.after(place), rungs_left - 1)) return true;
        added_.pop_back();
      }
      swap_tokens(slot.left, slot.right);
      if (fits && !trace_.truncated)
        add(say::kDeadEnd(rung.row, rung.gap), kTakeBack, {{"removed", rung}});
    }
    return false;
  }

  void swap_tokens(Strand a, Strand b) {
    std::swap(carried_[a], carried_[b]);
    std::swap(token_on_[a], token_on_[b]);
  }

  void lay(const std::vector<Rung>& rungs) {
    added_ = rungs;
    auto next = rungs.begin();
    weave_.descend([&](int row, const std::vector<Strand>& strands) {
      for (; next != rungs.end() && next->row == row + 1; ++next) {
        swap_tokens(strands[next->gap - 1], strands[next->gap]);
      }
    });
  }

  void add(const Text& caption, Line line, const Tree& particulars = Tree::object()) {
    std::vector<int> ends(ladder_.lines);
    std::set<std::vector<int>> cycles;
    std::vector<bool> listed(ladder_.lines);
    for (int first = 0; first < ladder_.lines; ++first) {
      ends[weave_.end_line(static_cast<Strand>(first))] = token_on_[first];
      std::vector<int> cycle;
      for (int strand = first; !listed[strand]; strand = carried_[strand]) {
        listed[strand] = true;
        cycle.push_back(token_on_[strand]);
      }
      std::rotate(cycle.begin(), std::ranges::min_element(cycle), cycle.end());
      if (!cycle.empty()) cycles.insert(cycle);
    }
    Tree state{{"added", added_}, {"known", ladder_.lines}, {"ends", ends}};
    if (!particulars.contains("known")) state["cycles"] = cycles;
    state.update(particulars);
    trace_.steps.push_back({caption, line, std::move(state)});
  }

  const Ladder& ladder_;
  const Options& options_;
  Weave weave_;
  Arrangement carried_;
  std::vector<int> token_on_;  // of each strand
  std::vector<int> goal_of_;   // of each token
  std::vector<Rung> added_;
  Trace trace_;
};

Trace trace(std::string_view input, const TraceRequest& request) {
  const Ladder ladder = parse(input);
  const Options options = options_from(request.flags, request.execution, ladder.lines);
  Narrator narrator(ladder, options);
  if (request.makes_it) {
    Meter meter;
    const Rules rules = rules_of(request.mistake->id, request.mistake->variant);
    return narrator.explain_counts(Board(ladder, rules).find_fewest(meter));
  }
  const Result result = solve(ladder, options);
  if (result.outcome == Outcome::gave_up) throw Error(Exit::gave_up, why_it_gave_up(result));
  if (request.mistake) {
    const bool solved = result.outcome == Outcome::solved;
    return narrator.explain_counts(solved ? std::optional(result.rungs) : std::nullopt);
  }
  return narrator.explain(result);
}

}  // namespace

extern constexpr Explaining kExplaining{say::kPseudocode, say::kLabels, trace, draw};

}  // namespace tamsaek::ladder
