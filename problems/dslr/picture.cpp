#include <numeric>

#include "base/formatted.hpp"
#include "dslr/engine/register.hpp"
#include "dslr/picture.hpp"

namespace tamsaek::dslr {
namespace {

using scene::Grid;
using scene::Overlay;
using scene::Tone;

constexpr std::int64_t kNewestDot = 4;
constexpr std::size_t kFreshListed = 4;
constexpr std::size_t kMostListedWhenWide = 12;

constexpr Phrase kFromOneEnd{"From one end", "단방향 BFS"};
constexpr Phrase kFromBothEnds{"From both ends", "양방향 BFS"};
constexpr Phrase kNewest{"newest layer", "새로 찾은 값"};
constexpr Phrase kVisitedFromOne{"visited from one end", "단방향 방문"};
constexpr Phrase kVisitedFromBoth{"from both", "양방향 방문"};
constexpr Phrase kFoundValue{"found", "찾은 값"};
constexpr Phrase kMet{"met at", "만난 값"};
constexpr Phrase kBefore{"before", "실행 전"};
constexpr Phrase kAfter{"after", "실행 후"};
constexpr Phrase kCommandList{"commands", "명령어"};
constexpr Phrase kDots{"one dot per value", "값마다 점 하나"};

std::size_t total(const std::vector<std::size_t>& sizes) {
  return std::reduce(sizes.begin(), sizes.end());
}

scene::List bars(const Moment& moment) {
  scene::List list{(moment.side == kOneEnd ? kFromOneEnd : kFromBothEnds)()};
  for (const Side side : {kOneEnd, kForward, kBackward}) {
    if ((side == kOneEnd) != (moment.side == kOneEnd)) continue;
    const std::vector<std::size_t>& sizes = moment.layers[side];
    for (std::size_t i = 0; i < sizes.size(); ++i) {
      const std::size_t depth = side == kBackward ? sizes.size() - 1 - i : i;
      const bool newest = side == moment.side && depth + 1 == sizes.size();
      const Tone tone = side == kBackward ? Tone::second : Tone::first;
      list.items.push_back({formatted("{}{}", side == kBackward ? "B-" : "A+", depth),
                            newest ? Tone::accent : tone, sizes[depth]});
    }
  }
  return list;
}

std::vector<scene::Counter> visited(const Moment& moment) {
  std::vector<scene::Counter> counters{{kVisitedFromOne(), grouped(total(moment.layers[kOneEnd]))}};
  const std::size_t both = total(moment.layers[kForward]) + total(moment.layers[kBackward]);
  if (both > 0) counters.push_back({kVisitedFromBoth(), grouped(both)});
  return counters;
}

}  // namespace

Picture::Picture(Query query, int digits) : query_(query), digits_(digits) {}

std::string Picture::padded(Value value) const { return formatted("{:0{}}", value, digits_); }

scene::Scene Picture::scene_of(const Moment& moment) {
  if (moment.side == kNoSide) return replay(moment);
  scene::Scene scene{
      .grids = {tiles(query_.from, verbatim("A")), tiles(query_.to, verbatim("B"), "?")},
      .lists = {bars(moment), {kNewest()}},
      .counters = visited(moment)};
  if (digits_ <= kContestDigits) scene.grids.push_back(map(moment));
  scene::List& newest = scene.lists.back();
  if (moment.found) {
    newest.items.push_back({padded(*moment.found), Tone::accent});
    scene.counters.push_back(
        {(moment.side == kOneEnd ? kFoundValue : kMet)(), padded(*moment.found), Tone::good});
  }
  for (const Value value : moment.fresh) {
    if (value != moment.found && newest.items.size() < kFreshListed)
      newest.items.push_back({padded(value)});
  }
  newest.more = moment.fresh.size() - newest.items.size();
  return scene;
}

Grid Picture::tiles(Value value, const Text& title, const std::string& arrow) const {
  Grid grid{.kind = Grid::Kind::symbols,
            .columns = digits_,
            .walled = true,
            .title = title,
            .arrow = arrow};
  for (const char digit : padded(value)) grid.values.push_back(digit - '0');
  return grid;
}

scene::Scene Picture::replay(const Moment& moment) const {
  scene::Scene scene{.lists = {{kCommandList()}}, .counters = visited(moment)};
  if (moment.before) {
    scene.grids = {tiles(*moment.before, kBefore()),
                   tiles(moment.value, kAfter(), moment.commands.substr(moment.done - 1, 1))};
  } else {
    scene.grids = {tiles(query_.from, verbatim("A")),
                   tiles(moment.value, kAfter(), moment.commands.empty() ? "=" : "…")};
  }
  for (std::size_t i = 1; const char command : moment.commands) {
    const Tone tone = i > moment.done                     ? Tone::faint
                      : i == moment.done && moment.before ? Tone::accent
                                                          : Tone::plain;
    scene.lists[0].items.push_back({{command}, tone});
    ++i;
  }
  scene.counters.push_back(
      {verbatim("B"), padded(query_.to), moment.value == query_.to ? Tone::good : Tone::plain});
  return scene;
}

Grid Picture::map(const Moment& moment) {
  const auto size = static_cast<int>(Register(digits_).size());
  const auto columns = static_cast<int>(Register((digits_ + 1) / 2).size());
  if (moment.side != kOneEnd && !std::exchange(from_both_ends_, true)) visits_.clear();
  visits_.resize(size);
  Grid grid{.kind = Grid::Kind::map,
            .rows = size / columns,
            .columns = columns,
            .values = visits_,
            .looks = {{kOneEnd + 1, "", Tone::first},
                      {kForward + 1, "", Tone::first},
                      {kBackward + 1, "", Tone::second},
                      {kNewestDot, "", Tone::accent}},
            .title = kDots()};
  for (const Value value : moment.fresh) {
    visits_[value] = moment.side + 1;
    grid.values[value] = kNewestDot;
  }
  const auto pin = [&](Value value, const char* name, Tone tone) {
    grid.overlays.push_back({.kind = Overlay::Kind::markers,
                             .tone = tone,
                             .marks = {{grid.point_of(static_cast<int>(value)), name}}});
  };
  pin(query_.from, "A", Tone::ink);
  pin(query_.to, "B", moment.found == query_.to ? Tone::good : Tone::ink);
  if (moment.found && moment.found != query_.to) pin(*moment.found, "★", Tone::good);
  return grid;
}

Json Picture::setup() const {
  return Json::object({{"digits", digits_}, {"from", query_.from}, {"to", query_.to}});
}

Json Picture::state_of(const Moment& moment) const {
  constexpr std::array kSides{"one", "forward", "backward", ""};
  const std::size_t listed = digits_ > kContestDigits
                                 ? std::min(moment.fresh.size(), kMostListedWhenWide)
                                 : moment.fresh.size();
  Json state = Json::object({{"side", kSides[moment.side]},
                             {"fresh", std::span(moment.fresh).first(listed)},
                             {"commands", moment.commands},
                             {"done", moment.done},
                             {"value", moment.value}});
  for (const Side side : {kOneEnd, kForward, kBackward})
    state.add({{kSides[side], moment.layers[side]}});
  if (moment.before) state.add({{"before", *moment.before}});
  return state;
}

}  // namespace tamsaek::dslr
