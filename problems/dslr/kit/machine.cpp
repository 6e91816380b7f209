#include "dslr/kit/machine.hpp"

#include <algorithm>

#include "dslr/engine/register.hpp"

namespace tamsaek::dslr {

Value apply(Value value, std::size_t command, int digits, const Rules& rules) {
  const Register whole(digits);
  if (command == 0) return whole.doubled(value);
  if (command == 1) {
    if (value == 1 && rules.wraps_at_one) return whole.size() - 1;
    return value == 0 && !rules.wraps_at_zero ? 0 : whole.decremented(value);
  }
  const Register written(static_cast<int>(std::to_string(value).size()));
  if ((command == 2) != rules.swaps_rotations) {
    return (rules.left_keeps_zeros ? whole : written).left(value);
  }
  return (rules.right_keeps_zeros ? whole : written).right(value);
}

std::optional<Value> replay(Value value, std::string_view commands, int digits,
                            const Rules& rules) {
  for (const char letter : commands) {
    const std::size_t command = kCommands.find(letter);
    if (command == std::string_view::npos) return std::nullopt;
    value = apply(value, command, digits, rules);
  }
  return value;
}

std::string Machine::route(Query query, Meter& meter) {
  if (rules_.clears_visited) visited_.clear();
  queue_.erase(queue_.begin(), rules_.clears_queue ? queue_.end() : queue_.begin() + head_);
  head_ = 0;
  queue_.push_back({query.from, ""});
  if (rules_.marks_start) visited_.insert(query.from);
  while (head_ < queue_.size()) {
    meter.tick();
    Entry here = queue_[head_++];
    if (here.value == query.to) return as_stored(here.path);
    for (std::size_t command = 0; command < kCommands.size(); ++command) {
      const Value next = apply(here.value, command, digits_, rules_);
      if (!visited_.insert(next).second) continue;
      queue_.push_back({next, here.path + kCommands[command]});
      // With one path per value, an unmarked start that leads to itself overwrites its own path.
      if (next == here.value) here.path = queue_.back().path;
    }
  }
  return "";
}

std::vector<std::vector<Value>> Machine::layers() const {
  std::vector<std::vector<Value>> layers(1);
  for (std::size_t i = 0; i < head_; ++i) {
    const std::size_t depth = queue_[i].path.size();
    layers.resize(std::max(layers.size(), depth + 1));
    layers[depth].push_back(queue_[i].value);
  }
  return layers;
}

std::string Machine::as_stored(const std::string& path) const {
  const std::uint64_t base = rules_.path_base;
  if (base == 0) return path;
  const std::uint64_t overflow = std::uint64_t{1} << rules_.path_bits;
  std::uint64_t packed = 0;
  for (const char letter : path) packed = (packed * base + kCommands.find(letter) + 1) % overflow;
  std::string unpacked;
  const bool negative = packed >= overflow / 2;
  for (; packed > 0 && !negative; packed /= base) {
    const std::uint64_t digit = packed % base;
    if (1 <= digit && digit <= kCommands.size()) unpacked += kCommands[digit - 1];
  }
  std::ranges::reverse(unpacked);
  return unpacked;
}

}  // namespace tamsaek::dslr
