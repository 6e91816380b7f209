#include <fmt/ranges.h>

#include <array>
#include <iterator>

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
    json += fmt::format("{}[{}]", row == 0 ? "" : ",", fmt::join(result.grid.row(row), ","));
  }
  json += "]}\n";
  return json;
}

Solution solve_text(Reader& reader, const SolveRequest& request) {
  const Options options = options_from(request.flags, request.execution);
  Input input = read(reader, Limits::wide);
  const Result result = solve(std::move(input.grid), input.range, options);
  if (const auto path = request.flags.text("png")) write_file(*path, heat_map_png(result.grid));
  if (!result.finished) return {request.json ? as_json(result) : "", say::kGaveUp(result.rounds)};
  return {request.json ? as_json(result) : std::to_string(result.rounds) + '\n', std::nullopt};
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
  return say::kSettlesAs(result.rounds, fmt::format("{}", result.grid.rows()));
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
