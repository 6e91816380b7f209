
#include <array>

#include "base/formatted.hpp"
#include "base/one_number.hpp"
#include "ladder/kit/format.hpp"
#include "ladder/kit/messages.hpp"
#include "ladder/kit/options.hpp"
#include "problem/problem.hpp"

namespace tamsaek::ladder {
namespace {

std::string as_json(const Result& result) {
  if (result.outcome == Outcome::gave_up) {
    return formatted("{{\"gave_up\":true,\"at_least\":{},\"at_most\":{},\"nodes\":{}}}\n",
                     result.at_least, result.at_most, result.nodes);
  }
  Lines rungs;
  for (const auto [row, gap] : result.rungs) rungs.push_back(formatted("[{},{}]", row, gap));
  return formatted("{{\"answer\":{},\"rungs\":[{}],\"nodes\":{}}}\n", answer_of(result),
                   joined(rungs, ","), result.nodes);
}

Solution solve_text(Reader& input, const SolveRequest& request) {
  const Ladder ladder = read(input, Limits::wide);
  const Result result = solve(ladder, options_from(request.flags, request.execution, ladder.lines));
  if (result.outcome == Outcome::gave_up) {
    return {request.json ? as_json(result) : "", why_it_gave_up(result)};
  }
  return {request.json ? as_json(result) : std::to_string(answer_of(result)) + '\n', std::nullopt};
}

std::string tidy(Reader& input, Limits limits, const Flags& /*flags*/) {
  return write(read(input, limits));
}

Text evidence(std::string_view input) {
  const Ladder ladder = parse(input);
  Options options;
  if (ladder.lines <= kContestLines && ladder.rows <= kContestRows) options.max_rungs = kAnyRungs;
  const Result result = solve(ladder, options);
  if (result.outcome != Outcome::solved) {
    return options.max_rungs == kAnyRungs ? say::kNeverSolved() : Text{};
  }
  if (result.rungs.size() > kContestRungs) return say::kTakesMore(result.rungs.size());
  return result.rungs.empty() ? say::kAlreadyHome() : say::kSolvedBy(list_of(result.rungs));
}

constexpr std::array kFlags{
    ProblemFlag{{"max-rungs", "K|any", {"the most rungs to add (3)", "더할 수 있는 가로선 수 (3)"}},
                "solve explain"},
    ProblemFlag{{"target",
                 "\"2 1 3\"",
                 {"the line on which each token must end", "각 말이 도착해야 하는 세로선"}},
                "solve explain"},
    ProblemFlag{{"max-nodes",
                 "N",
                 {"give up after trying this many rungs (50000000)",
                  "가로선을 이만큼 시도하면 중단 (50000000)"}},
                "solve explain"},
};

}  // namespace

extern constexpr Solving kSolving{
    .flags = kFlags,
    .progress = {"{0} rung{0s} tried", "가로선 {0}개 시도"},
    .solve = solve_text,
    .tidy = tidy,
    .check = check_one_number,
    .evidence = evidence,
};

}  // namespace tamsaek::ladder
