
#include "dslr/engine/register.hpp"
#include "dslr/machine.hpp"

namespace tamsaek::dslr {
namespace {

/// From 0 up to the value just below, ever closer together.
std::vector<Value> lower_than(Value value) {
  std::vector<Value> lower;
  for (Value step = value; step > 0; step /= 2) lower.push_back(value - step);
  return lower;
}

// Simpler pairs are nearer, or as near with lower values; so shrinking cannot go round in circles.
std::vector<Query> simpler_than(Query query, std::string_view route) {
  std::vector<Query> candidates;
  Value value = query.from;
  for (const char command : route) {
    value = Register(kContestDigits).successors(value)[kCommands.find(command)];
    candidates.push_back({query.from, value});
    candidates.push_back({value, query.to});
  }
  for (const Value from : lower_than(query.from)) {
    Value to = from;
    for (const char command : route) {
      to = Register(kContestDigits).successors(to)[kCommands.find(command)];
    }
    candidates.push_back({from, to});
    candidates.push_back({from, query.to});
  }
  for (const Value to : lower_than(query.to)) candidates.push_back({query.from, to});

  const Answers answers = solve(candidates).commands;
  std::vector<Query> simpler;
  for (std::size_t length = 1; length <= route.size(); ++length) {
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      const auto [from, to] = candidates[i];
      const bool lower = std::pair(from, to) < std::pair(query.from, query.to);
      if (answers[i].size() == length && (length < route.size() || lower)) {
        simpler.push_back(candidates[i]);
      }
    }
  }
  return simpler;
}

}  // namespace

bool offer_smaller(const format::Format& format, const Input& input, std::string_view output,
                   const format::Offer& offer) {
  const std::vector<Query> queries = as_queries(input);
  const Answers answers = solve(queries).commands;
  // The first wrong line usually tells which pair is to blame.
  const std::optional<std::size_t> wrong = first_wrong_pair(queries, answers, output);
  if (wrong && queries.size() > 1 && offer([&] { return as_input({queries[*wrong]}); }))
    return true;
  if (format.offer_shorter(input, offer)) return true;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    std::vector<Query> changed = queries;
    for (const Query simpler : simpler_than(queries[i], answers[i])) {
      changed[i] = simpler;
      if (offer([&] { return as_input(changed); })) return true;
    }
  }
  return false;
}

}  // namespace tamsaek::dslr
