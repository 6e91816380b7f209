#include <algorithm>

#include "dslr/engine/register.hpp"
#include "dslr/machine.hpp"

namespace tamsaek::dslr {
namespace {

constexpr Phrase kInPair{"pair {0} ({1} → {2}): {3}", "{0}번째 쌍({1} → {2}): {3}"};
constexpr Phrase kNoCommands{"no commands were printed", "명령어를 출력하지 않았습니다"};
constexpr Phrase kNotCommands{"'{0}' has something other than D, S, L and R",
                              "'{0}'에 D, S, L, R이 아닌 글자가 있습니다"};
constexpr Phrase kEndsElsewhere{"{0} ends at {1}, not {2}",
                                "{0}의 결과는 {2}이(가) 아니라 {1}입니다"};
constexpr Phrase kNotShortest{"{0} has {1} command{1s}, but {2} does it in {3}",
                              "{0}은(는) 명령어가 {1}개인데, {2}은(는) {3}개로 충분합니다"};
constexpr Phrase kExtraLines{"the output goes on after the last answer: '{0}'",
                             "마지막 답 뒤에 출력이 더 있습니다: '{0}'"};

constexpr std::string_view kSpace = " \t\r\n";

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

}  // namespace

std::vector<std::string_view> lines_of(std::string_view output, std::size_t count) {
  std::vector<std::string_view> lines;
  while (lines.size() < count) {
    const std::size_t length = std::min(output.find('\n'), output.size());
    lines.push_back(trimmed(output.substr(0, length)));
    output.remove_prefix(std::min(length + 1, output.size()));
  }
  if (!trimmed(output).empty()) lines.push_back(trimmed(output));
  return lines;
}

std::optional<Text> check_pair(Query query, std::string_view shortest, std::string_view commands) {
  if (commands.empty() && !shortest.empty()) return kNoCommands();
  if (commands.find_first_not_of(kCommands) != std::string_view::npos) {
    return kNotCommands(excerpt(commands));
  }
  Value value = query.from;
  for (const char command : commands) {
    value = Register(kContestDigits).successors(value)[kCommands.find(command)];
  }
  if (value != query.to) return kEndsElsewhere(excerpt(commands), value, query.to);
  if (commands.size() <= shortest.size()) return std::nullopt;
  return kNotShortest(excerpt(commands), commands.size(), "'" + std::string(shortest) + "'",
                      shortest.size());
}

std::optional<std::size_t> first_wrong_pair(const std::vector<Query>& queries,
                                            const Answers& answers, std::string_view output) {
  const std::vector<std::string_view> lines = lines_of(output, queries.size());
  for (std::size_t i = 0; i < queries.size(); ++i) {
    if (check_pair(queries[i], answers[i], lines[i])) return i;
  }
  return std::nullopt;
}

std::optional<Text> check(const Case& input, std::string_view answer, std::string_view output) {
  const std::vector<Query> queries = as_queries(input.values);
  const std::vector<std::string_view> shortest = lines_of(answer, queries.size());
  const std::vector<std::string_view> lines = lines_of(output, queries.size());
  for (std::size_t i = 0; i < queries.size(); ++i) {
    if (const std::optional<Text> fault = check_pair(queries[i], shortest[i], lines[i])) {
      return kInPair(i + 1, queries[i].from, queries[i].to, *fault);
    }
  }
  if (lines.size() > queries.size()) return kExtraLines(excerpt(lines.back()));
  return std::nullopt;
}

}  // namespace tamsaek::dslr
