// All that goes through the engine, which takes inputs far past the format's limits.

#include <algorithm>
#include <array>

#include "dslr/engine/register.hpp"
#include "dslr/machine.hpp"

namespace tamsaek::dslr {
namespace {

constexpr Phrase kPairCount{"the number of pairs T", "쌍의 개수 T"};
constexpr Phrase kValue{"a register value", "레지스터 값"};
constexpr Phrase kOutOfMemory{
    "gave up: a search needs more than {0} MB. Raise the budget with --max-memory.",
    "중단했습니다. 탐색에 {0} MB보다 많은 메모리가 필요합니다. --max-memory로 한도를 올리세요."};

std::vector<Query> read(Reader& reader, int digits) {
  constexpr std::size_t kPairsAtOnce = 512;
  const Field value{kValue, 0, Register(digits).size() - 1};
  const std::size_t count = reader.number({kPairCount, 0, kMaxQueries});
  std::vector<Query> queries;
  queries.reserve(count);
  std::vector<Value> values;
  while (queries.size() < count) {
    values.resize(2 * std::min(kPairsAtOnce, count - queries.size()));
    reader.numbers(value, values);
    for (std::size_t i = 0; i < values.size(); i += 2)
      queries.push_back({values[i], values[i + 1]});
  }
  reader.finish();
  return queries;
}

Input read_wide(Reader& reader, const Flags& flags) {
  return as_input(read(reader, options_from(flags).digits));
}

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
  Result result = solve(read(input, options.digits), options);
  if (!result.finished) return {request.json ? as_json(result) : "", why_it_gave_up(options)};
  return {request.json ? as_json(result) : std::move(result.commands).text(), std::nullopt};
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

extern constexpr Engine kEngine{
    .flags = kFlags,
    .progress = {"{0} pair{0s} answered", "{0}쌍 완료"},
    .limits = {"T ≤ 10,000,000; registers of 1 to 12 digits (--digits); A = B.",
               "T ≤ 10,000,000, 1~12자리 레지스터(--digits), A = B인 쌍."},
    .read = read_wide,
    .solve = solve_text};

Options options_from(const Flags& flags, const Execution& execution) {
  Options options;
  options.digits = static_cast<int>(flags.number("digits", 1, kMaxDigits).value_or(kContestDigits));
  if (const auto megabytes = flags.number("max-memory", 1, 1'000'000)) {
    options.max_bytes = *megabytes << 20;
  }
  options.execution = execution;
  return options;
}

Text why_it_gave_up(const Options& options) { return kOutOfMemory(options.max_bytes >> 20); }

std::vector<Query> as_queries(const Input& input) {
  const format::Numbers& targets = input.list("B");
  std::vector<Query> queries;
  queries.reserve(targets.size());
  for (const Value from : input.list("A"))
    queries.push_back({from, static_cast<Value>(targets[queries.size()])});
  return queries;
}

Input as_input(const std::vector<Query>& queries) {
  Input input{{{"T", {std::ssize(queries)}}, {"A", {}}, {"B", {}}}};
  for (const auto [from, to] : queries) {
    input.columns[1].values.push_back(static_cast<format::Number>(from));
    input.columns[2].values.push_back(static_cast<format::Number>(to));
  }
  return input;
}

}  // namespace tamsaek::dslr
