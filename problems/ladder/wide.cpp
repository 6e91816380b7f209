// All that goes through the engine, which takes ladders far past the format's limits.

#include <algorithm>
#include <array>

#include "base/formatted.hpp"
#include "ladder/board.hpp"

namespace tamsaek::ladder {
namespace {

constexpr Phrase kLines{"the number of lines N", "세로선의 개수 N"};
constexpr Phrase kRungs{"the number of rungs M", "가로선의 개수 M"};
constexpr Phrase kRows{"the number of rows H", "행의 개수 H"};
constexpr Phrase kRow{"a rung's row", "가로선의 행"};
constexpr Phrase kGap{"a rung's left line", "가로선의 왼쪽 세로선"};
constexpr Phrase kRoomFor{"at most {0} rung{0s}, as no more fit on {1} lines and {2} row{2s}",
                          "{0} 이하의 M(세로선 {1}개와 행 {2}개에는 더 놓을 수 없습니다)"};
constexpr Phrase kRungAgain{"the rung '{0} {1}' a second time", "중복된 가로선 '{0} {1}'"};
constexpr Phrase kRungTouches{"the rung '{0} {1}', which touches '{0} {2}'",
                              "'{0} {2}'에 닿는 가로선 '{0} {1}'"};
constexpr Phrase kRungApart{"a rung that shares no line with another in its row",
                            "같은 행의 다른 가로선과 닿지 않는 가로선"};

constexpr Phrase kCountOrAny{"a whole number, or 'any'", "0 이상의 정수 또는 'any'"};
constexpr Phrase kOrderOfLines{"each of the lines 1 to {0} exactly once",
                               "1부터 {0}까지의 세로선 번호 각각 한 번씩"};
constexpr Phrase kGaveUp{
    "gave up after {0} node{0s}. Proved so far: a solution, if there is one, has at least {1} and "
    "at most {2} rungs. Raise the budget with --max-nodes.",
    "노드 {0}개를 탐색하고 중단했습니다. 답이 있다면 가로선은 {1}개 이상 {2}개 이하입니다. "
    "--max-nodes로 한도를 늘릴 수 있습니다."};

constexpr Phrase kAlreadyHome{"Every token already ends on its own line.",
                              "이미 모든 말이 제자리에 도착합니다."};
constexpr Phrase kSolvedBy{"Adding {0} (row, gap) solves it, and fewer rungs do not.",
                           "(행, 칸) {0}에 놓으면 되고, 더 적은 개수로는 안 됩니다."};
constexpr Phrase kTakesMore{"It takes {0} rungs, which is more than three.",
                            "가로선이 {0}개 필요해서 3개를 넘습니다."};
constexpr Phrase kNeverSolved{"No set of legal rungs sends every token home.",
                              "규칙에 맞게 어떻게 놓아도 모든 말을 제자리로 보낼 수 없습니다."};

Ladder read(Reader& reader) {
  const std::uint64_t lines = reader.number({kLines, 2, kMaxLines});
  const std::uint64_t count = reader.number({kRungs, 0, lines / 2 * kMaxRows});
  const Reader::Place count_place = reader.last_place();
  const std::uint64_t rows = reader.number({kRows, 1, kMaxRows});
  if (count > (lines - 1) * rows) {
    Reader::refuse(count_place, verbatim(std::to_string(count)),
                   kRoomFor(lines / 2 * rows, lines, rows));
  }

  Ladder ladder{static_cast<int>(lines), static_cast<int>(rows), {}};
  std::vector<bool> taken((rows + 1) * (lines + 1));
  for (std::uint64_t i = 0; i < count; ++i) {
    const std::uint64_t row = reader.number({kRow, 1, rows});
    const Reader::Place place = reader.last_place();
    const std::uint64_t gap = reader.number({kGap, 1, lines - 1});
    const std::uint64_t row_start = row * (lines + 1);
    if (taken[row_start + gap]) Reader::refuse(place, kRungAgain(row, gap), kRungApart());
    for (const std::uint64_t beside : {gap - 1, gap + 1}) {
      if (!taken[row_start + beside]) continue;
      Reader::refuse(place, kRungTouches(row, gap, beside), kRungApart());
    }
    taken[row_start + gap] = true;
    ladder.rungs.push_back({static_cast<int>(row), static_cast<int>(gap)});
  }
  reader.finish();
  return ladder;
}

Input read_wide(Reader& reader, const Flags& /*flags*/) { return as_input(read(reader)); }

std::vector<int> target_from(const Flags& flags, int lines) {
  const std::string text = *flags.text("target");
  std::vector<bool> named(lines + 1);
  std::vector<int> target;
  for (const std::string_view word : split(text, " \t\r\n,;")) {
    const std::uint64_t line = to_number(word).value_or(0);
    if (line == 0 || line >= named.size() || named[line]) {
      flags.refuse("target", kOrderOfLines(lines));
    }
    named[line] = true;
    target.push_back(static_cast<int>(line));
  }
  if (std::ssize(target) != lines) flags.refuse("target", kOrderOfLines(lines));
  return target;
}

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
  const Ladder ladder = read(input);
  const Result result = solve(ladder, options_from(request.flags, request.execution, ladder.lines));
  if (result.outcome == Outcome::gave_up) {
    return {request.json ? as_json(result) : "", why_it_gave_up(result)};
  }
  return {request.json ? as_json(result) : std::to_string(answer_of(result)) + '\n', std::nullopt};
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

extern constexpr Engine kEngine{
    .flags = kFlags,
    .progress = {"{0} rung{0s} tried", "가로선 {0}개 시도"},
    .limits =
        {"N ≤ 1,000; H ≤ 10,000; any number of rungs (--max-rungs); any outcome (--target).",
         "N ≤ 1,000, H ≤ 10,000, 가로선 개수 제한 변경(--max-rungs), 원하는 도착 위치(--target)."},
    .read = read_wide,
    .solve = solve_text};

Text evidence(const Input& input) {
  const Ladder ladder = as_ladder(input);
  Options options;
  if (ladder.lines <= kContestLines && ladder.rows <= kContestRows) options.max_rungs = kAnyRungs;
  const Result result = solve(ladder, options);
  if (result.outcome != Outcome::solved) {
    return options.max_rungs == kAnyRungs ? kNeverSolved() : Text{};
  }
  if (result.rungs.size() > kContestRungs) return kTakesMore(result.rungs.size());
  return result.rungs.empty() ? kAlreadyHome() : kSolvedBy(list_of(result.rungs));
}

Options options_from(const Flags& flags, const Execution& execution, int lines) {
  Options options;
  if (const auto text = flags.text("max-rungs")) {
    const std::optional<std::uint64_t> most = *text == "any" ? kAnyRungs : to_number(*text);
    if (!most) flags.refuse("max-rungs", kCountOrAny());
    options.max_rungs = static_cast<int>(std::min<std::uint64_t>(*most, kAnyRungs));
  }
  if (flags.has("target")) options.target = target_from(flags, lines);
  options.max_nodes = flags.number("max-nodes", 0, UINT64_MAX).value_or(options.max_nodes);
  options.execution = execution;
  return options;
}

int answer_of(const Result& result) {
  return result.outcome == Outcome::solved ? static_cast<int>(result.rungs.size()) : -1;
}

Text why_it_gave_up(const Result& result) {
  return kGaveUp(grouped(result.nodes), result.at_least, result.at_most);
}

std::string list_of(const std::vector<Rung>& rungs) {
  std::string list;
  for (const auto [row, gap] : rungs) {
    list += formatted("{}({}, {})", list.empty() ? "" : ", ", row, gap);
  }
  return list;
}

Ladder as_ladder(const Input& input) {
  Ladder ladder{input.integer("N"), input.integer("H"), {}};
  const format::Numbers& gaps = input.list("b");
  for (const format::Number row : input.list("a")) {
    ladder.rungs.push_back({static_cast<int>(row), static_cast<int>(gaps[ladder.rungs.size()])});
  }
  return ladder;
}

Input as_input(const Ladder& ladder) {
  format::Numbers rows;
  format::Numbers gaps;
  for (const auto [row, gap] : ladder.rungs) {
    rows.push_back(row);
    gaps.push_back(gap);
  }
  return {{{"N", {ladder.lines}},
           {"M", {std::ssize(rows)}},
           {"H", {ladder.rows}},
           {"a", rows},
           {"b", gaps}}};
}

}  // namespace tamsaek::ladder
