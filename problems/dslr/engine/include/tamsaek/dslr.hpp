#pragma once
// DSLR: the shortest command strings between values of a decimal register.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tamsaek/execution.hpp"

namespace tamsaek::dslr {

inline constexpr int kMaxDigits = 12;
inline constexpr std::size_t kMaxQueries = 10'000'000;

using Value = std::uint64_t;

struct Query {
  Value from = 0;
  Value to = 0;
};

struct Options {
  /// The register's width, 1 to kMaxDigits.
  int digits = 4;
  /// The most memory that the search's tables may take, beside the queries and the result.
  std::size_t max_bytes = std::size_t{900} << 20;
  Execution execution;
};

/// One command string for each query, kept together in a single text.
class Answers {
 public:
  [[nodiscard]] std::size_t size() const { return ends_.size(); }

  /// Valid while this object lives. Throws std::out_of_range past the last query.
  [[nodiscard]] std::string_view operator[](std::size_t query) const {
    const std::size_t end = ends_.at(query) - 1;
    const std::size_t begin = query == 0 ? 0 : ends_[query - 1];
    return std::string_view(text_).substr(begin, end - begin);
  }

  /// The contest's output: each string on a line of its own.
  [[nodiscard]] const std::string& text() const& { return text_; }
  [[nodiscard]] std::string text() && { return std::move(text_); }

 private:
  friend struct AnswersAccess;

  std::string text_;
  std::vector<std::uint32_t> ends_;
};

struct Result {
  /// False when a search needed more than max_bytes. `commands` is then empty.
  bool finished = true;
  /// For each query, the first of its shortest strings in the order D < S < L < R.
  Answers commands;
  /// States expanded; a state that the shared search sweeps counts once for 256 targets.
  std::uint64_t work = 0;
};

/// Answers every query. A query whose values are equal gets the empty string.
///
/// With V = 10^digits, a query costs about sqrt(V) steps, and many queries cost no more than
/// V log V for each 256 different targets. Safe to call from several threads.
/// Throws std::invalid_argument for a value of V or more, or an option or count past its limit.
Result solve(const std::vector<Query>& queries, const Options& options = {});

}  // namespace tamsaek::dslr
