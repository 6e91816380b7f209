#include <algorithm>
#include <array>

#include "dslr/engine/register.hpp"
#include "dslr/kit/options.hpp"
#include "dslr/kit/shrink.hpp"
#include "problem/problem.hpp"

namespace tamsaek::dslr {
namespace {

constexpr Register kContest(kContestDigits);

Register register_of(const Draw& draw) { return Register(options_from(draw.flags).digits); }

// Values at which a command wraps round, gains or loses a digit, or changes nothing.
std::vector<Value> edge_values(Register reg) {
  const Value size = reg.size();
  std::vector<Value> values{0, 2, size - 2, size / 2 - 1, size / 2 + 1, size / 9};
  for (Value place = 1; place < size; place *= 10) {
    for (const Value value : {place, place + 1, 5 * place, 9 * place, 10 * place - 1}) {
      if (std::ranges::count(values, value) == 0) values.push_back(value);
    }
  }
  return values;
}

Value wander(Register reg, Value value, int commands, Random& random) {
  for (; commands > 0; --commands) value = reg.successors(value)[random.between(0, 3)];
  return value;
}

/// Asks `next` for pairs until there are enough whose values differ.
template <class Next>
std::string collect(const Draw& draw, Next next) {
  std::vector<Query> queries;
  while (std::ssize(queries) < draw.size) {
    const Query query = next();
    if (query.from != query.to) queries.push_back(query);
  }
  return write(queries);
}

std::string random_pairs(Draw& draw) {
  const Value size = register_of(draw).size();
  return collect(draw, [&] { return Query{draw.random.next() % size, draw.random.next() % size}; });
}

std::string single_steps(Draw& draw) {
  const Register reg = register_of(draw);
  const std::vector<Value> values = edge_values(reg);
  std::uint64_t step = (draw.seed - 1) * draw.size;
  return collect(draw, [&] {
    const Value from = values[step / 4 % values.size()];
    return Query{from, reg.successors(from)[step++ % 4]};
  });
}

std::string edge_pairs(Draw& draw) {
  const std::vector<Value> values = edge_values(register_of(draw));
  return collect(draw, [&] { return Query{draw.random.pick(values), draw.random.pick(values)}; });
}

std::string through_edges(Draw& draw) {
  const Register reg = register_of(draw);
  const std::vector<Value> values = edge_values(reg);
  Random& random = draw.random;
  return collect(draw, [&] {
    const Value edge = random.pick(values);
    const Value half = (edge + (random.chance(50) ? reg.size() : 0)) / 2;
    const Value from = random.pick({edge, reg.incremented(edge), reg.left(edge), half});
    return Query{from, wander(reg, edge, random.between(0, 4), random)};
  });
}

std::string leading_zeros(Draw& draw) {
  const Register reg = register_of(draw);
  Random& random = draw.random;
  return collect(draw, [&] {
    const Value below = std::max<Value>(reg.top() / random.pick<Value>({1, 1, 10, 100}), 2);
    const Value from = random.next() % below;
    return Query{from, wander(reg, from, random.between(1, 5), random)};
  });
}

std::string repeats(Draw& draw) {
  const Register reg = register_of(draw);
  Random& random = draw.random;
  Query last{random.next() % reg.size(), random.next() % reg.size()};
  return collect(draw, [&] {
    const Value near = wander(reg, last.from, random.between(1, 6), random);
    last = random.pick(
        {last, Query{last.to, last.from}, Query{last.from, near}, Query{near, last.to}});
    return last;
  });
}

std::string longest(Draw& draw) {
  // The starts of the pairs that need fourteen commands.
  constexpr std::array<Value, 11> kRemote{0,    3333, 6671, 1313, 4166, 2908,
                                          2065, 1666, 6666, 1667, 1717};
  std::vector<Query> all;
  for (Value to = 0; to < kContest.size(); ++to) {
    all.push_back({kRemote[(draw.seed - 1) % kRemote.size()], to});
  }
  const Answers answers = solve(all).commands;
  std::ranges::stable_sort(all, std::greater(),
                           [&](Query query) { return answers[query.to].size(); });
  std::size_t next = 0;
  return collect(draw, [&] { return all[next++ % 200]; });
}

constexpr int kMost = kMaxQueries;

constexpr std::array kGenerators{
    Generator{"random", {"slow searches", "느린 탐색"}, 1, 10, kMost, random_pairs},
    Generator{"single-steps",
              {"a command that is wrong where it wraps round", "경계에서 틀리는 명령어"},
              1,
              100,
              kMost,
              single_steps},
    Generator{"edge-pairs",
              {"arrays and tests that leave out 0 or 9999", "0이나 9999를 빠뜨린 배열과 조건"},
              1,
              10,
              kMost,
              edge_pairs},
    Generator{"through-edges",
              {"routes that cannot pass 0, 5000 or 9999", "0, 5000, 9999를 지나지 못하는 경로"},
              1,
              10,
              kMost,
              through_edges},
    Generator{"leading-zeros",
              {"rotation that forgets leading zeros", "앞자리 0을 잊은 회전"},
              1,
              10,
              kMost,
              leading_zeros},
    Generator{"repeats",
              {"state left over from the pair before", "앞의 쌍에서 남은 상태"},
              1,
              10,
              kMost,
              repeats},
    Generator{"longest",
              {"caps on the path's length or the queue's (four digits)",
               "경로 길이나 큐 크기의 상한(네 자리)"},
              1,
              10,
              kMost,
              longest},
};

constexpr std::array kTests{
    Batch{"edge-pairs", 1, 2, 2},
    Batch{"single-steps", 100, 100, 1},
    Batch{"leading-zeros", 100, 100, 1},
    Batch{"through-edges", 200, 200, 2},
    Batch{"repeats", 40, 40, 2},
    Batch{"edge-pairs", 150, 150, 2},
    Batch{"longest", 40, 40, 2},
    Batch{"longest", 3, 3, 11},
    Batch{"random", kContestQueries, kContestQueries, 1, Batch::Role::heavy},
    Batch{"random", 1, 3, 1, Batch::Role::search},
    Batch{"random", 300, 300, 2, Batch::Role::search},
};

constexpr std::array kProbes{
    Batch{"edge-pairs", 1, 2, 60},    Batch{"through-edges", 1, 3, 60},
    Batch{"leading-zeros", 1, 2, 20}, Batch{"repeats", 2, 3, 20},
    Batch{"random", 1, 2, 30},        Batch{"longest", 1, 2, 11},
};

}  // namespace

extern constexpr Testing kTesting{
    .size_means = {"the number of pairs", "쌍의 개수"},
    .generators = kGenerators,
    .tests = kTests,
    .probes = kProbes,
    .shrink = shrink,
    .slow_advice =
        {"Mark a value visited when it is queued, rotate by arithmetic, and keep an array "
         "of parents in place of a path for each entry.",
         "방문 처리는 큐에 넣을 때 하고, 회전은 나눗셈과 나머지로 하고, 경로는 큐에 넣지 말고 직전 "
         "값을 저장해 역추적하세요."},
};

}  // namespace tamsaek::dslr
