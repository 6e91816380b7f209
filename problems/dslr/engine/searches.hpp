#pragma once
// The engine's two searches. Each answers any checked queries; solve() picks the cheaper.

#include <cstddef>
#include <vector>

#include "tamsaek/dslr.hpp"

namespace tamsaek::dslr {

/// The registers that the shared search takes.
inline constexpr int kMinSharedDigits = 2;
inline constexpr int kMaxSharedDigits = 6;
inline constexpr std::size_t kTargetsPerSweep = 256;

struct AnswersAccess {
  /// `ends` has the position after each line's '\n'.
  static Answers adopt(std::string text, std::vector<std::uint32_t> ends) {
    Answers answers;
    answers.text_ = std::move(text);
    answers.ends_ = std::move(ends);
    return answers;
  }
};

Result search_from_both_ends(const std::vector<Query>& queries, const Options& options);

Result search_shared(const std::vector<Query>& queries, const Options& options);

/// The memory that one thread of the shared search needs.
std::size_t shared_search_bytes(int digits);

}  // namespace tamsaek::dslr
