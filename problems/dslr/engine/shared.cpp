// One backward breadth-first search for 256 targets at once (multi-source BFS: Then et al.,
// "The More the Merrier", VLDB 2014).
//
// Each state has one bit per target: "this state can reach that target within the layers so far".
// A layer is the OR of the four successors' bits. When a bit first turns on, two more bits record
// the first command that turned it on, which is the first step of the first shortest string.

#include <algorithm>
#include <array>
#include <atomic>
#include <numeric>
#include <optional>
#include <span>
#include <utility>

#include "core/pages.hpp"
#include "core/require.hpp"
#include "core/team.hpp"
#include "core/vectors.hpp"
#include "register.hpp"
#include "searches.hpp"

namespace tamsaek::dslr {
namespace {

using State = std::uint32_t;
using TargetBits = std::uint64_t __attribute__((vector_size(kTargetsPerSweep / 8)));
using Moves = std::array<State, 4>;

/// The two bits of a command's index in kCommands, for every target.
struct alignas(64) Choices {
  TargetBits low;
  TargetBits high;
};

/// A query, filed under the batch of its target.
struct Ticket {
  std::uint32_t query;
  State from : 24;
  State lane : 8;  // the target's bit within the batch
};

/// Commands at two bits each, the first one highest, below a leading 1.
/// No answer on kMaxSharedDigits digits comes near the 31 commands that fit.
using PackedRoute = std::uint64_t;

struct Batches {
  std::vector<State> targets;
  std::vector<std::size_t> starts;  // batch b owns tickets starts[b] to starts[b + 1]
  core::Pages<Ticket> tickets;

  [[nodiscard]] std::size_t count() const { return starts.size() - 1; }
};

Batches file_by_target(const std::vector<Query>& queries, Register reg) {
  Batches batches{{}, {}, core::Pages<Ticket>(queries.size())};
  std::vector<std::uint32_t> place(reg.size());
  for (const Query& query : queries) ++place[query.to];
  std::uint32_t filed = 0;
  for (State target = 0; target < reg.size(); ++target) {
    if (place[target] == 0) continue;
    if (batches.targets.size() % kTargetsPerSweep == 0) batches.starts.push_back(filed);
    filed += std::exchange(place[target], static_cast<std::uint32_t>(batches.targets.size()));
    batches.targets.push_back(target);
  }
  batches.starts.push_back(filed);
  std::vector<std::size_t> next = batches.starts;
  for (std::uint32_t i = 0; i < queries.size(); ++i) {
    const std::uint32_t rank = place[queries[i].to];
    batches.tickets[next[rank / kTargetsPerSweep]++] = {i, static_cast<State>(queries[i].from),
                                                        static_cast<std::uint8_t>(rank)};
  }
  return batches;
}

class SharedSearch {
 public:
  SharedSearch(Register reg, std::span<const Moves> moves)
      : reg_(reg), moves_(moves), memory_(2 * reg.size()) {}

  /// Returns the number of layers that it took.
  std::uint64_t answer(std::span<const State> targets, std::span<const Ticket> tickets,
                       PackedRoute* routes) {
    auto* reached = reinterpret_cast<TargetBits*>(memory_.data() + reg_.size());
    TargetBits* next = reached + reg_.size();
    std::fill_n(reached, reg_.size(), TargetBits{});
    for (std::size_t lane = 0; lane < targets.size(); ++lane) {
      reached[targets[lane]][lane / 64] = std::uint64_t{1} << lane % 64;
    }
    std::uint64_t layers = 0;
    for (const Ticket ticket : tickets) {
      for (; bit(reached[ticket.from], ticket.lane) == 0; ++layers) {
        sweep(reached, next);
        std::swap(reached, next);
      }
    }
    for (std::size_t first = 0; first < tickets.size(); first += kWalkers) {
      walk(tickets.subspan(first, std::min(kWalkers, tickets.size() - first)), targets, routes);
    }
    return layers;
  }

 private:
  static constexpr std::size_t kWalkers = 128;

  static unsigned bit(const TargetBits& bits, unsigned lane) {
    return bits[lane / 64] >> lane % 64 & 1;
  }

  // Until a state reaches a target its choice is rewritten in every layer, so none needs clearing.
  void sweep(const TargetBits* reached, TargetBits* next) {
    const std::size_t size = reg_.size();
    const std::size_t top = reg_.top();
    Choices* choices = memory_.data();
    std::size_t doubled = 0;
    std::size_t decremented = size - 1;
    std::size_t left = 0;
    std::size_t right = 0;
    for (std::size_t state = 0; state < size; ++state) {
      const TargetBits known = reached[state];
      const TargetBits by_d = reached[doubled];
      const TargetBits by_s = reached[decremented];
      const TargetBits by_l = reached[left];
      const TargetBits after_d = known | by_d;
      const TargetBits after_s = after_d | by_s;
      next[state] = after_s | by_l | reached[right];
      choices[state].low = (choices[state].low & known) | (~after_d & (by_s | ~by_l));
      choices[state].high = (choices[state].high & known) | ~after_s;
      decremented = state;
      doubled = doubled + 2 < size ? doubled + 2 : 0;
      left = left + 10 < size ? left + 10 : left + 11 - size;
      right = right + top < size ? right + top : right + top + 1 - size;
    }
  }

  // Many queries step together, so that their cache misses overlap and no branch waits on one.
  void walk(std::span<const Ticket> tickets, std::span<const State> targets,
            PackedRoute* routes) const {
    struct Walker {
      Ticket at;
      PackedRoute route;
    };
    std::array<Walker, kWalkers> walkers;  // NOLINT(*-member-init): filled before it is read
    std::size_t walking = 0;
    for (const Ticket ticket : tickets) {
      routes[ticket.query] = 1;
      walkers[walking] = {ticket, 1};
      walking += ticket.from != targets[ticket.lane];
    }
    while (walking > 0) {
      const std::size_t stepping = std::exchange(walking, 0);
      for (std::size_t i = 0; i < stepping; ++i) {
        auto [at, route] = walkers[i];
        const Choices& choices = memory_[at.from];
        const unsigned command = 2 * bit(choices.high, at.lane) + bit(choices.low, at.lane);
        at.from = moves_[at.from][command];
        route = 4 * route + command;
        routes[at.query] = route;
        walkers[walking] = {at, route};
        walking += at.from != targets[at.lane];
      }
    }
  }

  Register reg_;
  std::span<const Moves> moves_;
  core::Pages<Choices> memory_;  // every state's choices, then two layers of reach bits
};

std::vector<std::string> spell(std::span<const PackedRoute> routes) {
  std::vector<std::string> commands;
  commands.reserve(routes.size());
  core::prefer_huge_pages(commands.data(), routes.size() * sizeof(std::string));
  for (PackedRoute route : routes) {
    std::array<char, 32> letters{};
    char* first = letters.end();
    for (; route != 1; route /= 4) *--first = kCommands[route % 4];
    commands.emplace_back(first, letters.end());
  }
  return commands;
}

}  // namespace

std::size_t shared_search_bytes(int digits) {
  return Register(digits).size() * (2 * sizeof(Choices) + sizeof(Moves));
}

Result search_shared(const std::vector<Query>& queries, const Options& options) {
  const Register reg(options.digits);
  const Batches batches = file_by_target(queries, reg);
  const core::Pages<Moves> moves(reg.size());
  for (State state = 0; state < reg.size(); ++state) {
    std::ranges::copy(reg.successors(state), moves[state].begin());
  }

  // Each thread has its own tables, so it needs several batches to pay for them.
  const std::size_t worth_a_thread = batches.count() * reg.size() / 80'000;
  const std::size_t affordable = options.max_bytes / shared_search_bytes(options.digits);
  core::Team team(core::team_size(options.execution.threads,
                                  std::min({batches.count(), worth_a_thread, affordable})));
  std::vector<std::optional<SharedSearch>> searches(team.size());
  const core::Pages<PackedRoute> routes(queries.size());
  std::atomic<std::uint64_t> layers = 0;
  team.for_each(batches.count(), [&](std::size_t batch, unsigned member) {
    if (member == 0) core::report(options.execution, {batches.starts[batch], queries.size()});
    if (!searches[member]) searches[member].emplace(reg, moves);
    const auto rest = std::span(batches.targets).subspan(batch * kTargetsPerSweep);
    const auto targets = rest.first(std::min(kTargetsPerSweep, rest.size()));
    const std::span<const Ticket> tickets(&batches.tickets[batches.starts[batch]],
                                          batches.starts[batch + 1] - batches.starts[batch]);
    layers += core::with_vectors(options.execution.portable, [&](auto /*isa*/) {
      return searches[member]->answer(targets, tickets, routes.data());
    });
  });
  searches.clear();
  return {true, spell(routes), layers * reg.size()};
}

}  // namespace tamsaek::dslr
