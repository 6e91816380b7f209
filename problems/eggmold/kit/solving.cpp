
#include <array>
#include <iterator>

#include "base/formatted.hpp"
#include "base/one_number.hpp"
#include "eggmold/kit/format.hpp"
#include "eggmold/kit/heat_map.hpp"
#include "eggmold/kit/messages.hpp"
#include "eggmold/kit/options.hpp"
#include "problem/problem.hpp"

namespace tamsaek::eggmold {
namespace {

std::string as_json(const Result& result) {
  std::string json = result.finished ? R"({"answer":)" : R"({"gave_up":true,"rounds":)";
  json += std::to_string(result.rounds) + R"(,"grid":[)";
  for (std::size_t row = 0; row < result.grid.size(); ++row) {
    json += formatted("{}[{}]", row == 0 ? "" : ",", joined(result.grid.row(row), ","));
  }
  json += "]}\n";
  return json;
}

Solution solve_text(Reader& reader, const SolveRequest& request) {
  const Options options = options_from(request.flags, request.execution);
  Input input = read(reader, Limits::wide);
  const Result result = solve(std::move(input.grid), input.range, options);
  Solution solution;
  if (request.flags.has("png")) solution.files.emplace_back("png", heat_map_png(result.grid));
  if (result.finished) solution.output = std::to_string(result.rounds) + '\n';
  if (!result.finished) solution.gave_up = say::kGaveUp(result.rounds);
  if (request.json) solution.output = as_json(result);
  return solution;
}

std::string tidy(Reader& input, Limits limits, const Flags& /*flags*/) {
  return write(read(input, limits));
}

Text evidence(std::string_view input) {
  constexpr int kSmallEnoughToQuote = 4;
  const Mold mold = parse(input);
  const Result result = solve(as_grid(mold), mold.range);
  if (result.rounds == 0) return say::kNoWallOpens(mold.range.low, mold.range.high);
  if (mold.size > kSmallEnoughToQuote) return {};
  Lines rows;
  for (const auto& row : result.grid.rows()) rows.push_back("[" + joined(row, ", ") + "]");
  return say::kSettlesAs(result.rounds, "[" + joined(rows, ", ") + "]");
}

constexpr std::array kFlags{
    ProblemFlag{{"max-rounds", "N", {"stop after this many rounds", "이만큼 진행하면 중단"}},
                "solve explain"},
    ProblemFlag{
        {"png", "OUT", {"draw the final grid as a heat map", "마지막 격자를 열 지도로 저장"}},
        "solve"},
};

}  // namespace

extern constexpr Solving kSolving{
    .flags = kFlags,
    .progress = {"{0} round{0s} played", "{0}라운드 진행"},
    .solve = solve_text,
    .tidy = tidy,
    .check = check_one_number,
    .evidence = evidence,
};

}  // namespace tamsaek::eggmold
