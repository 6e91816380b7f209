#include "format/shrink/minimise.hpp"

#include <unordered_set>

#include "base/random.hpp"

namespace tamsaek::format {
namespace {

std::uint64_t hash_of(const Input& input) {
  std::uint64_t hash = 0;
  for (const Column& column : input.columns) {
    for (const Number value : column.values)
      hash = Random(hash + static_cast<std::uint64_t>(value)).next();
    hash = Random(~hash).next();
  }
  return hash;
}

std::uint64_t hash_of(const std::string& text) { return std::hash<std::string>()(text); }

std::size_t size_of(const Input& input) { return input.value_count(); }
std::size_t size_of(const std::string& text) { return text.size(); }

}  // namespace

template <class Value>
bool minimise(Value& input, const std::type_identity_t<ShrinkerOf<Value>>& shrinker,
              const std::type_identity_t<std::function<bool(const Value&)>>& fails,
              const std::function<bool()>& has_budget) {
  std::unordered_set<std::uint64_t> tried{hash_of(input)};
  // After a step that worked, the next pass resumes there: what failed just now will fail again.
  for (std::size_t resume_at = 0;;) {
    std::size_t position = 0;
    std::optional<Value> smaller;
    const bool stopped = shrinker(input, [&](const CandidateOf<Value>& candidate) {
      if (position++ < resume_at) return false;
      if (!has_budget()) return true;
      smaller = candidate();
      if (smaller && (!tried.insert(hash_of(*smaller)).second || !fails(*smaller))) smaller.reset();
      return smaller.has_value();
    });
    if (!smaller && (stopped || resume_at == 0)) return !stopped;
    const bool much_smaller = !smaller || 4 * size_of(*smaller) < 3 * size_of(input);
    resume_at = much_smaller ? 0 : position - 1;
    if (smaller) input = std::move(*smaller);
  }
}

template bool minimise(Input&, const Shrinker&, const std::function<bool(const Input&)>&,
                       const std::function<bool()>&);
template bool minimise(std::string&, const ShrinkerOf<std::string>&,
                       const std::function<bool(const std::string&)>&,
                       const std::function<bool()>&);

}  // namespace tamsaek::format
