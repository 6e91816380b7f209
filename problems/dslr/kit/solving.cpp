#include <fmt/format.h>

#include <array>

#include "dslr/kit/check.hpp"
#include "dslr/kit/options.hpp"
#include "problem/problem.hpp"

namespace tamsaek::dslr {
namespace {

std::string as_json(const Result& result) {
  if (!result.finished) return "{\"gave_up\":true}\n";
  if (result.commands.empty()) return "{\"answers\":[]}\n";
  return fmt::format("{{\"answers\":[\"{}\"]}}\n", fmt::join(result.commands, "\",\""));
}

Solution solve_text(Reader& input, const SolveRequest& request) {
  const Options options = options_from(request.flags, request.execution);
  const Result result = solve(read(input, Limits::wide, options.digits), options);
  Solution solution{request.json ? as_json(result) : as_output(result.commands), std::nullopt};
  if (!result.finished) solution.gave_up = why_it_gave_up(options);
  return solution;
}

std::string tidy(Reader& input, Limits limits, const Flags& flags) {
  return write(read(input, limits, options_from(flags).digits));
}

constexpr std::array kFlags{
    ProblemFlag{{"digits", "D", {"the register's width, 1 to 12 (4)", "레지스터 자릿수, 1~12 (4)"}},
                "solve explain gen"},
    ProblemFlag{
        {"max-memory",
         "MB",
         {"give up when the search needs more (900)", "탐색 메모리가 이를 넘으면 중단 (900)"}},
        "solve explain"},
};

}  // namespace

extern constexpr Solving kSolving{
    .flags = kFlags,
    .progress = {"{0} pair{0s} answered", "{0}쌍 완료"},
    .solve = solve_text,
    .tidy = tidy,
    .check = check,
    .evidence = nullptr,
};

}  // namespace tamsaek::dslr
