#include "dslr/kit/check.hpp"

#include <algorithm>

#include "dslr/engine/register.hpp"
#include "dslr/kit/format.hpp"
#include "dslr/kit/messages.hpp"

namespace tamsaek::dslr {
namespace {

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
  if (commands.empty() && !shortest.empty()) return say::kNoCommands();
  if (commands.find_first_not_of(kCommands) != std::string_view::npos) {
    return say::kNotCommands(excerpt(commands));
  }
  Value value = query.from;
  for (const char command : commands) {
    value = Register(kContestDigits).successors(value)[kCommands.find(command)];
  }
  if (value != query.to) return say::kEndsElsewhere(excerpt(commands), value, query.to);
  if (commands.size() <= shortest.size()) return std::nullopt;
  return say::kNotShortest(excerpt(commands), commands.size(), "'" + std::string(shortest) + "'",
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

std::optional<Text> check(std::string_view input, std::string_view answer,
                          std::string_view output) {
  const std::vector<Query> queries = parse(input);
  const std::vector<std::string_view> shortest = lines_of(answer, queries.size());
  const std::vector<std::string_view> lines = lines_of(output, queries.size());
  for (std::size_t i = 0; i < queries.size(); ++i) {
    if (const std::optional<Text> fault = check_pair(queries[i], shortest[i], lines[i])) {
      return say::kInPair(i + 1, queries[i].from, queries[i].to, *fault);
    }
  }
  if (lines.size() > queries.size()) return say::kExtraLines(excerpt(lines.back()));
  return std::nullopt;
}

}  // namespace tamsaek::dslr
