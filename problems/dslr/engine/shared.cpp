// One backward breadth-first search for 256 targets at once (multi-source BFS: Then et al.,
// "The More the Merrier", VLDB 2014).
//
// Each state has one bit per target: "this state can reach that target within the layers so far".
// A layer is the OR of the four successors' bits. When a bit first turns on, two more bits record
// the first command that turned it on, which is the first step of the first shortest string.
// The last layers reach few sources, so those look a few commands ahead instead.

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstring>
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
  std::uint32_t from_and_lane;

  [[nodiscard]] State from() const { return from_and_lane / kTargetsPerSweep; }
  /// The target's bit within the batch.
  [[nodiscard]] unsigned lane() const { return from_and_lane % kTargetsPerSweep; }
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
    const Value packed = queries[i].from * kTargetsPerSweep + rank % kTargetsPerSweep;
    batches.tickets[next[rank / kTargetsPerSweep]++] = {i, static_cast<std::uint32_t>(packed)};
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
    reached_ = reached;
    looks_ahead_ = tickets.size() <= reg_.size() / 8;
    std::uint64_t layers = 0;
    for (const Ticket ticket : tickets) {
      for (; !entry_for(ticket); ++layers) {
        sweep(reached, next);
        std::swap(reached, next);
        reached_ = reached;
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

  /// A state that has reached a ticket's target, and the commands that lead to it.
  struct Entry {
    State state;
    PackedRoute route;
  };

  template <int kCommandsLeft>
  [[nodiscard]] std::optional<Entry> entry_after(Entry here, unsigned lane) const {
    if constexpr (kCommandsLeft == 0) {
      if (bit(reached_[here.state], lane) != 0) return here;
    } else {
      for (unsigned command = 0; command < 4; ++command) {
        const Entry next{moves_[here.state][command], 4 * here.route + command};
        if (const auto entry = entry_after<kCommandsLeft - 1>(next, lane)) return entry;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<Entry> entry_for(Ticket ticket) const {
    const Entry start{ticket.from(), 1};
    std::optional<Entry> entry = entry_after<0>(start, ticket.lane());
    if (entry || !looks_ahead_) return entry;
    entry = entry_after<1>(start, ticket.lane());
    if (!entry) entry = entry_after<2>(start, ticket.lane());
    if (!entry) entry = entry_after<3>(start, ticket.lane());
    return entry;
  }

  // Ten states at a time, the last digit varying, so that each command's loads have a fixed stride.
  // Until a state reaches a target its choice is rewritten in every layer, so none needs clearing.
  void sweep(const TargetBits* reached, TargetBits* next) {
    const std::size_t top = reg_.top();
    Choices* choices = memory_.data();
    const TargetBits* own = reached;
    const TargetBits* right = reached;
    TargetBits by_s = reached[reg_.size() - 1];
    for (std::size_t first_digit = 0; first_digit < 10; ++first_digit) {
      const TargetBits* doubled = reached + first_digit % 5 * 2 * top;
      const TargetBits* left = reached + first_digit;
      for (std::size_t tens = 0; tens < top / 10; ++tens, doubled += 20, left += 100, ++right) {
#pragma GCC unroll 10
        for (std::size_t digit = 0; digit < 10; ++digit, ++choices) {
          const TargetBits known = *own++;
          const TargetBits by_l = left[10 * digit];
          const TargetBits after_d = known | doubled[2 * digit];
          const TargetBits after_s = after_d | by_s;
          *next++ = after_s | by_l | right[top * digit];
          choices->low = (choices->low & known) | ~(after_d | (by_l & ~by_s));
          choices->high = (choices->high & known) | ~after_s;
          by_s = known;
        }
      }
    }
  }

  // Many queries step together, so that their cache misses overlap and no branch waits on one.
  void walk(std::span<const Ticket> tickets, std::span<const State> targets,
            PackedRoute* routes) const {
    std::array<State, kWalkers> at{};
    std::array<PackedRoute, kWalkers> route{};
    std::array<std::uint8_t, kWalkers + 1> walkers{};
    std::size_t walking = 0;
    for (std::size_t i = 0; i < tickets.size(); ++i) {
      __builtin_prefetch(&routes[tickets[i].query]);
      const Entry entry = looks_ahead_ ? *entry_for(tickets[i]) : Entry{tickets[i].from(), 1};
      at[i] = entry.state;
      route[i] = entry.route;
      walkers[walking] = static_cast<std::uint8_t>(i);
      walking += at[i] != targets[tickets[i].lane()];
    }
    const Choices* choices = memory_.data();
    const Moves* moves = moves_.data();
    while (walking > 0) {
      const std::span stepping(walkers.data(), std::exchange(walking, 0));
      for (const std::size_t i : stepping) {
        const unsigned lane = tickets[i].lane();
        const unsigned command = 2 * bit(choices[at[i]].high, lane) + bit(choices[at[i]].low, lane);
        at[i] = moves[at[i]][command];
        route[i] = 4 * route[i] + command;
      }
      for (const std::uint8_t i : stepping) {
        __builtin_prefetch(&choices[at[i]]);
        walkers[walking] = i;
        walking += at[i] != targets[tickets[i].lane()];
      }
    }
    for (std::size_t i = 0; i < tickets.size(); ++i) routes[tickets[i].query] = route[i];
  }

  Register reg_;
  std::span<const Moves> moves_;
  core::Pages<Choices> memory_;  // every state's choices, then two layers of reach bits
  const TargetBits* reached_ = nullptr;
  bool looks_ahead_ = false;
};

constexpr auto kFourCommands = [] {
  std::array<std::array<char, 4>, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    for (std::size_t i = 0; i < 4; ++i) table[byte][i] = kCommands[byte >> (6 - 2 * i) & 3];
  }
  return table;
}();

Answers spell(std::span<const PackedRoute> routes) {
  const auto length_of = [](PackedRoute route) {
    return static_cast<std::uint32_t>(std::bit_width(route) / 2);
  };
  std::vector<std::uint32_t> ends(routes.size());
  std::uint32_t size = 0;
  for (std::size_t i = 0; i < routes.size(); ++i) ends[i] = size += length_of(routes[i]) + 1;

  // Each line is written whole words at a time, and the next line covers what ran over.
  constexpr std::size_t kOverrun = 32;
  std::string text(size + kOverrun, '\0');
  char* line = text.data();
  for (const PackedRoute route : routes) {
    const std::uint32_t length = length_of(route);
    const std::uint64_t first_on_top = route << (63 - 2 * length) << 1;
    for (std::size_t i = 0; i < (length <= 16 ? 4 : 8); ++i) {
      std::memcpy(line + 4 * i, &kFourCommands[first_on_top >> (56 - 8 * i) & 0xFF], 4);
    }
    line[length] = '\n';
    line += length + 1;
  }
  text.resize(size);
  return AnswersAccess::adopt(std::move(text), std::move(ends));
}

}  // namespace

std::size_t shared_search_bytes(int digits) {
  return Register(digits).size() * (2 * sizeof(Choices) + sizeof(Moves));
}

Result search_shared(const std::vector<Query>& queries, const Options& options) {
  const Register reg(options.digits);
  Batches batches = file_by_target(queries, reg);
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
  batches.tickets = core::Pages<Ticket>(0);
  return {true, spell(routes), layers * reg.size()};
}

}  // namespace tamsaek::dslr
