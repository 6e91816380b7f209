#include "dslr/kit/format.hpp"

#include <algorithm>

#include "dslr/engine/register.hpp"
#include "dslr/kit/messages.hpp"

namespace tamsaek::dslr {
namespace {

std::vector<Query> read_contest(Reader& reader, const Field& value) {
  std::vector<Query> queries(reader.number({say::kPairCount, 1, kContestQueries}));
  for (Query& query : queries) {
    query = {reader.number(value), reader.number(value)};
    if (query.from != query.to) continue;
    Reader::refuse(reader.last_place(), verbatim(std::to_string(query.to)),
                   say::kDifferentTarget());
  }
  return queries;
}

std::vector<Query> read_wide(Reader& reader, const Field& value) {
  constexpr std::size_t kPairsAtOnce = 512;
  const std::size_t count = reader.number({say::kPairCount, 0, kMaxQueries});
  std::vector<Query> queries;
  queries.reserve(count);
  std::vector<Value> values;
  while (queries.size() < count) {
    values.resize(2 * std::min(kPairsAtOnce, count - queries.size()));
    reader.numbers(value, values);
    for (std::size_t i = 0; i < values.size(); i += 2)
      queries.push_back({values[i], values[i + 1]});
  }
  return queries;
}

}  // namespace

std::vector<Query> read(Reader& reader, Limits limits, int digits) {
  const Field value{say::kValue, 0, Register(digits).size() - 1};
  auto queries = limits == Limits::contest ? read_contest(reader, value) : read_wide(reader, value);
  reader.finish();
  return queries;
}

std::vector<Query> parse(std::string_view input, int digits) {
  Reader reader(input);
  return read(reader, Limits::wide, digits);
}

std::string write(const std::vector<Query>& queries) {
  std::string text = std::to_string(queries.size()) + '\n';
  for (const Query& query : queries) {
    text += std::to_string(query.from) + ' ' + std::to_string(query.to) + '\n';
  }
  return text;
}

}  // namespace tamsaek::dslr
