// A breadth-first search from both ends that always grows the smaller side by a whole layer.
//
// The forward layers come out in the order of their first command strings. So when the sides meet,
// the answer passes through the earliest forward state that the backward side knows, and from
// there it takes the first command that gets one step closer to the target.
// When the tables are full, the forward side can still look a few commands ahead, storing nothing.

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/require.hpp"
#include "core/team.hpp"
#include "marks.hpp"
#include "register.hpp"
#include "searches.hpp"

namespace tamsaek::dslr {
namespace {

// A forward mark holds the move that first reached the state. Doubling has two sources, so it is
// two moves. A backward mark holds the distance to the target.
enum Move : Mark { kDouble = 1, kSubtract, kLeft, kRight, kDoubleWrapped, kStart };
constexpr Mark kBackward = 0x100;

constexpr std::size_t kChunk = 64;  // states whose neighbours are prefetched together
constexpr std::size_t kMostNeighbours = 5;
constexpr int kMostLookahead = 3;  // each command more takes four times as long
constexpr std::uint64_t kStatesPerReport = 16'384;
constexpr std::size_t kKeptStates = 1 << 20;

template <class Marks>
class TwoWay {
 public:
  /// `on_long_step` is called now and then during a large search.
  TwoWay(Register reg, std::size_t max_bytes, int lookahead, std::function<void()> on_long_step)
      : reg_(reg),
        max_bytes_(max_bytes),
        lookahead_(lookahead),
        on_long_step_(std::move(on_long_step)),
        marks_(reg.size()) {}

  /// Nothing, if the search outgrows its memory.
  std::optional<std::string> route(Query query) {
    if (query.from == query.to) return "";
    marks_.claim(query.from, kStart);
    marks_.claim(query.to, kBackward);
    forward_.start_at(query.from);
    backward_.start_at(query.to);
    answer_.reset();
    bool fits = true;
    while (fits && !answer_) {
      fits = forward_.width() <= backward_.width() ? grow<true>(forward_) : grow<false>(backward_);
    }
    if (!fits) answer_.reset();  // from a layer that was not finished, so perhaps not the first
    for (int commands = 1; commands <= lookahead_ && !answer_; ++commands) look_ahead(commands);
    marks_.forget(forward_.all());
    marks_.forget(backward_.all());
    return std::move(answer_);
  }

  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  /// Every state that one side has marked; its last whole layer is the one at `depth`.
  struct Side {
    core::Pages<Value> states{4096};
    std::size_t layer_begin = 0;
    std::size_t layer_end = 0;
    std::size_t size = 0;
    Mark depth = 0;

    void start_at(Value state) {
      // What a large search left behind would not be counted against the next one's budget.
      if (size > kKeptStates) states = core::Pages<Value>(kKeptStates);
      states[0] = state;
      layer_begin = depth = 0;
      layer_end = size = 1;
    }
    [[nodiscard]] std::size_t width() const { return layer_end - layer_begin; }
    [[nodiscard]] std::span<const Value> all() const { return {states.data(), size}; }
  };

  struct Edge {
    Value known;
    Value next;
    Mark mark;
  };

  template <bool kForward>
  bool grow(Side& side) {
    const std::size_t layer_end = side.layer_end;
    for (std::size_t first = side.layer_begin; first < layer_end; first += kChunk) {
      if (!make_room(side)) return false;
      const std::size_t last = std::min(first + kChunk, layer_end);
      Edge* end = edges_.data();
      for (std::size_t i = first; i < last; ++i) {
        end = kForward ? edges_from(side.states[i], end) : edges_into(side.states[i], end);
      }
      count_work(last - first);
      for (const Edge* edge = edges_.data(); edge != end; ++edge) {
        const Mark old = marks_.claim(edge->next, edge->mark);
        side.states[side.size] = edge->next;
        side.size += old == 0;
        if (old == 0 || (old >= kBackward) != kForward) continue;
        if constexpr (kForward) {
          offer(edge->known, edge->next, old);
          return true;
        }
        offer(edge->next, edge->known, static_cast<Mark>(edge->mark - 1));
      }
    }
    side.layer_begin = std::exchange(side.layer_end, side.size);
    ++side.depth;
    return true;
  }

  // Tries every string of this many commands from the forward layer, in order. A string's index,
  // in base four, spells it.
  void look_ahead(int commands) {
    const auto goal = static_cast<Mark>(kBackward + backward_.depth);
    std::vector<Value> ends(std::size_t{1} << 2 * commands);
    for (std::size_t i = forward_.layer_begin; i < forward_.layer_end; ++i) {
      ends[0] = forward_.states[i];
      for (std::size_t count = 1; count < ends.size(); count *= 4) {
        for (std::size_t j = count; j-- > 0;)
          std::ranges::copy(reg_.successors(ends[j]), &ends[4 * j]);
      }
      count_work(ends.size() / 3);
      for (const Value end : ends) marks_.prefetch(end);
      const auto met = std::ranges::find(ends, goal, [&](Value end) { return marks_.find(end); });
      if (met == ends.end()) continue;
      answer_ = commands_to(forward_.states[i]);
      for (int left = commands - 1; left >= 0; --left)
        *answer_ += kCommands[(met - ends.begin()) >> 2 * left & 3];
      return append_commands_from(*met, goal, *answer_);
    }
  }

  void count_work(std::size_t states) {
    const std::uint64_t before = std::exchange(work_, work_ + states);
    if (before / kStatesPerReport != work_ / kStatesPerReport) on_long_step_();
  }

  bool make_room(Side& side) {
    std::size_t listed = forward_.size + backward_.size + edges_.size();
    const std::size_t states = listed;
    const bool full = side.size + edges_.size() >= side.states.size();
    if (full) listed += side.size;
    if (listed * sizeof(Value) > max_bytes_) return false;
    if (!marks_.reserve(states, max_bytes_ - listed * sizeof(Value))) return false;
    if (full) {
      core::Pages<Value> longer(4 * side.states.size());
      std::ranges::copy(side.all(), longer.begin());
      side.states = std::move(longer);
    }
    return true;
  }

  Edge* add(Edge* out, Value known, Value next, Mark mark) const {
    marks_.prefetch(next);
    *out = {known, next, mark};
    return out + 1;
  }

  Edge* edges_from(Value state, Edge* out) const {
    out = add(out, state, reg_.doubled(state), 2 * state < reg_.size() ? kDouble : kDoubleWrapped);
    out = add(out, state, reg_.decremented(state), kSubtract);
    out = add(out, state, reg_.left(state), kLeft);
    return add(out, state, reg_.right(state), kRight);
  }

  Edge* edges_into(Value state, Edge* out) const {
    const auto mark = static_cast<Mark>(kBackward + backward_.depth + 1);
    out = add(out, state, reg_.incremented(state), mark);
    out = add(out, state, reg_.left(state), mark);
    out = add(out, state, reg_.right(state), mark);
    if (state % 2 != 0) return out;
    out = add(out, state, state / 2, mark);
    return add(out, state, (state + reg_.size()) / 2, mark);
  }

  /// Keeps the route through this edge between the sides, if it is the first in command order.
  void offer(Value forward_state, Value backward_state, Mark backward_mark) {
    std::string route = commands_to(forward_state);
    const auto successors = reg_.successors(forward_state);
    route += kCommands[std::ranges::find(successors, backward_state) - successors.begin()];
    append_commands_from(backward_state, backward_mark, route);
    const auto rank = [](char command) { return kCommands.find(command); };
    if (!answer_ || std::ranges::lexicographical_compare(route, *answer_, {}, rank, rank)) {
      answer_ = std::move(route);
    }
  }

  [[nodiscard]] std::string commands_to(Value state) const {
    std::string commands;
    for (Mark move = marks_.find(state); move != kStart; move = marks_.find(state)) {
      const std::array sources{state / 2, reg_.incremented(state), reg_.right(state),
                               reg_.left(state), (state + reg_.size()) / 2};
      commands += kCommands[(move - kDouble) % 4];
      state = sources[move - kDouble];
    }
    std::ranges::reverse(commands);
    return commands;
  }

  void append_commands_from(Value state, Mark mark, std::string& commands) const {
    for (; mark != kBackward; --mark) {
      const auto successors = reg_.successors(state);
      std::size_t command = 0;
      while (marks_.find(successors[command]) != mark - 1) ++command;
      commands += kCommands[command];
      state = successors[command];
    }
  }

  Register reg_;
  std::size_t max_bytes_;
  int lookahead_;
  std::function<void()> on_long_step_;
  Marks marks_;
  Side forward_;
  Side backward_;
  std::array<Edge, kChunk * kMostNeighbours> edges_{};
  std::optional<std::string> answer_;
  std::uint64_t work_ = 0;
};

Answers join(const std::vector<std::string>& routes) {
  std::string text;
  std::vector<std::uint32_t> ends;
  for (const std::string& route : routes) {
    text.append(route).push_back('\n');
    ends.push_back(static_cast<std::uint32_t>(text.size()));
  }
  return AnswersAccess::adopt(std::move(text), std::move(ends));
}

template <class Marks>
Result answer_each(const std::vector<Query>& queries, const Options& options) {
  const Register reg(options.digits);
  const std::size_t per_share = std::max(1, 2000 >> (3 * options.digits / 2));
  const std::size_t shares = (queries.size() + per_share - 1) / per_share;
  const std::size_t worth_a_thread = options.digits <= 6 ? shares / 8 : shares;
  core::Team team(core::team_size(options.execution.threads, worth_a_thread));

  std::vector<std::string> routes(queries.size());
  std::vector<std::optional<TwoWay<Marks>>> searches(team.size());
  std::atomic<std::uint64_t> work = 0;
  std::atomic<std::uint64_t> answered = 0;
  const auto report = [&] { core::report(options.execution, {answered, queries.size()}); };
  const auto answer = [&](TwoWay<Marks>& search, std::size_t index) {
    const std::uint64_t before = search.work();
    std::optional<std::string> route = search.route(queries[index]);
    if (!route) return false;
    routes[index] = std::move(*route);
    work += search.work() - before;
    ++answered;
    return true;
  };

  if (team.size() > 1) {
    team.for_each(shares, [&](std::size_t share, unsigned member) {
      if (!searches[member]) {
        searches[member].emplace(reg, options.max_bytes / team.size(), 0, [&, member] {
          if (member == 0) report();
        });
      }
      const std::size_t end = std::min((share + 1) * per_share, queries.size());
      for (std::size_t i = share * per_share; i < end; ++i) {
        answer(*searches[member], i);
      }
    });
    searches.clear();
  }
  // What did not fit in one thread's part of the memory gets all of it.
  TwoWay<Marks> alone(reg, options.max_bytes, kMostLookahead, report);
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const bool open = routes[i].empty() && queries[i].from != queries[i].to;
    if (open && !answer(alone, i)) return {false, {}, work};
  }
  return {true, join(routes), work};
}

}  // namespace

Result search_from_both_ends(const std::vector<Query>& queries, const Options& options) {
  // A dense table is worth its page faults once the queries together touch a fair part of it.
  const bool dense = options.digits <= 4 || (options.digits <= 6 && queries.size() >= 100);
  return dense ? answer_each<DenseMarks>(queries, options)
               : answer_each<FlatMarks>(queries, options);
}

}  // namespace tamsaek::dslr
