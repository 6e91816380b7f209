#include <array>

#include "dslr/kit/check.hpp"
#include "dslr/kit/options.hpp"
#include "problem/problem.hpp"

namespace tamsaek::dslr {
namespace {

std::string as_json(const Result& result) {
  if (!result.finished) return "{\"gave_up\":true}\n";
  std::string json = R"({"answers":[)";
  for (std::size_t i = 0; i < result.commands.size(); ++i) {
    json.append(i == 0 ? "\"" : ",\"").append(result.commands[i]).push_back('"');
  }
  json += "]}\n";
  return json;
}

Solution solve_text(Reader& input, const SolveRequest& request) {
  const Options options = options_from(request.flags, request.execution);
  Result result = solve(read(input, Limits::wide, options.digits), options);
  if (!result.finished) return {request.json ? as_json(result) : "", why_it_gave_up(options)};
  return {request.json ? as_json(result) : std::move(result.commands).text(), std::nullopt};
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
    ProblemFlag{{"pair", "N", {"which pair to explain (the first)", "설명할 쌍의 번호 (첫 번째)"}},
                "explain"},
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
