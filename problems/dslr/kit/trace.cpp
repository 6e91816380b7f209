// A step's state: {one: sizes of the layers from one end; forward, backward: those from both ends;
// side: which grew; fresh: its new values; commands, done, value, before: the replay}.

#include "problem/trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "dslr/engine/register.hpp"
#include "dslr/kit/captions.hpp"
#include "dslr/kit/check.hpp"
#include "dslr/kit/draw.hpp"
#include "dslr/kit/mistakes.hpp"
#include "dslr/kit/options.hpp"

namespace tamsaek::dslr {
namespace {

constexpr std::size_t kMostValues = 200'000;
constexpr std::size_t kMostListedWhenWide = 12;

enum Line { kMark = 1, kTest, kGrow, kGrowSmaller = 5, kMeet, kFollow, kPrint };

std::vector<Value> neighbours(Register reg, Value n, bool backward) {
  if (!backward) return {reg.doubled(n), reg.decremented(n), reg.left(n), reg.right(n)};
  std::vector<Value> sources{reg.incremented(n), reg.right(n), reg.left(n)};
  if (n % 2 == 0) sources.insert(sources.end(), {n / 2, (n + reg.size()) / 2});
  return sources;
}

class Narrator {
 public:
  Narrator(Trace& trace, Query query, int digits) : trace_(trace), query_(query), digits_(digits) {
    trace.scene = {{"digits", digits}, {"from", query.from}, {"to", query.to}};
    state_ = {
        {"one", {1}}, {"forward", Tree::array()}, {"backward", Tree::array()}, {"commands", ""},
        {"done", 0},  {"value", query.from}};
  }

  void begin(const Text& aside) {
    add(say::kStart(padded(query_.from), padded(query_.to)) + aside, kMark, "one", {query_.from});
  }

  /// Returns what the machine prints, unless it was cut short.
  std::optional<std::string> search_from_one_end(Machine& machine) {
    std::optional<std::string> printed;
    try {
      Meter meter(kMostValues);
      printed = machine.route(query_, meter);
    } catch (const Meter::Spent&) {
      trace_.truncated = true;
    }
    std::vector<std::vector<Value>> layers = machine.layers();
    if (!printed) layers.pop_back();
    std::size_t visited = layers[0].size();
    bool found = query_.from == query_.to;
    for (std::size_t depth = 1; depth < layers.size(); ++depth) {
      const std::vector<Value>& layer = layers[depth];
      visited += layer.size();
      state_["one"].push_back(layer.size());
      const bool here = std::ranges::count(layer, query_.to) > 0;
      found = found || here;
      add(here ? say::kFound(depth, padded(query_.to), grouped(visited))
               : say::kLayer(depth, grouped(layer.size()), padded(query_.to)),
          here ? kTest : kGrow, "one", layer);
    }
    if (!printed) add(say::kCutShort(grouped(visited)), kGrow, "one");
    if (printed && !found) add(say::kNeverFound(padded(query_.to)), kTest, "one");
    return printed;
  }

  void search_from_both_ends() {
    std::array<std::unordered_set<Value>, 2> seen{{{query_.from}, {query_.to}}};
    std::array<std::vector<Value>, 2> layers{{{query_.from}, {query_.to}}};
    state_["forward"] = state_["backward"] = {1};
    for (std::optional<Value> meeting; !meeting;) {
      const bool backward = layers[1].size() < layers[0].size();
      const char* side = backward ? "backward" : "forward";
      if (seen[0].size() + seen[1].size() > kMostValues) {
        trace_.truncated = true;
        return add(say::kCutShort(grouped(seen[0].size() + seen[1].size())), kGrowSmaller, side);
      }
      std::vector<Value> layer;
      for (auto value = layers[backward].begin(); value != layers[backward].end() && !meeting;
           ++value) {
        for (const Value next : neighbours(Register(digits_), *value, backward)) {
          if (meeting || !seen[backward].insert(next).second) continue;
          layer.push_back(next);
          if (seen[!backward].contains(next)) meeting = next;
        }
      }
      layers[backward] = layer;
      state_[side].push_back(layer.size());
      const Phrase& grows = backward ? say::kGrowBackward : say::kGrowForward;
      Text caption = grows(state_[side].size() - 1, grouped(layer.size()));
      if (meeting) {
        caption = caption + say::kMeet(padded(*meeting), state_["forward"].size() - 1,
                                       state_["backward"].size() - 1,
                                       grouped(seen[0].size() + seen[1].size()));
      }
      add(caption, meeting ? kMeet : kGrowSmaller, side, layer);
    }
  }

  /// Always by the true rules, which shows where a mistaken string really leads.
  void replay(std::string_view commands, const Text& conclusion) {
    state_["commands"] = commands;
    Value value = query_.from;
    for (std::size_t done = 1; done <= commands.size(); ++done) {
      const std::size_t command = kCommands.find(commands[done - 1]);
      const Value before = std::exchange(value, apply(value, command, digits_));
      state_.update({{"done", done}, {"value", value}, {"before", before}});
      add(say::kCommandCaptions[command](padded(before), padded(value)), kFollow, "");
    }
    state_.erase("before");
    add(conclusion, kPrint, "");
  }

 private:
  [[nodiscard]] std::string padded(Value value) const {
    return fmt::format("{:0{}}", value, digits_);
  }

  void add(const Text& caption, Line line, std::string_view side, std::vector<Value> fresh = {}) {
    if (digits_ > kContestDigits && fresh.size() > kMostListedWhenWide)
      fresh.resize(kMostListedWhenWide);
    Tree state = state_;
    state.update({{"side", side}, {"fresh", fresh}});
    trace_.steps.push_back({caption, line, std::move(state)});
  }

  Trace& trace_;
  Query query_;
  int digits_;
  Tree state_;
};

Trace trace(std::string_view input, const TraceRequest& request) {
  const Options options = options_from(request.flags, request.execution);
  const std::vector<Query> queries = parse(input, options.digits);
  const Result result = solve(queries, options);
  if (!result.finished) throw Error(Exit::gave_up, why_it_gave_up(options));
  Trace trace;
  trace.output = result.commands.text();
  if (queries.empty()) {
    Narrator(trace, {}, options.digits).replay("", say::kNoPairs());
    return trace;
  }

  const auto& mistake = request.mistake;
  std::size_t index =
      mistake ? first_wrong_pair(queries, result.commands, mistake->output).value_or(0) : 0;
  index = request.flags.number("pair", 1, queries.size()).value_or(index + 1) - 1;
  const Query query = queries[index];
  const std::string_view answer = result.commands[index];
  Narrator narrator(trace, query, options.digits);
  narrator.begin(queries.size() > 1 ? say::kPickedPair(index + 1, queries.size()) : Text{});

  Machine machine(request.makes_it ? rules_of(mistake->id, mistake->variant) : Rules{},
                  options.digits);
  Meter unlimited;
  for (std::size_t i = 0; request.makes_it && i < index; ++i) machine.route(queries[i], unlimited);
  const std::optional<std::string> printed = narrator.search_from_one_end(machine);
  if (request.makes_it) {
    const std::optional<Text> fault = check_pair(query, answer, *printed);
    narrator.replay(*printed, fault ? say::kPrintsWrong(*fault) : say::kPrintsRight(*printed));
    trace.output = mistake->output;
    return trace;
  }
  if (!mistake && !answer.empty()) narrator.search_from_both_ends();
  narrator.replay(answer, answer.empty() ? say::kAlreadyThere() : say::kAnswer(answer));
  return trace;
}

}  // namespace

extern constexpr Explaining kExplaining{say::kPseudocode, say::kLabels, trace, draw};

}  // namespace tamsaek::dslr
