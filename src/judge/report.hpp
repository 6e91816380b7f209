#pragma once
// What the judge finds, as plain data.

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/languages.hpp"
#include "problem/inputs.hpp"
#include "process/protocol.hpp"

namespace tamsaek::judge {

enum class Verdict { ac, wa, tle, mle, ole, re, ce };

constexpr std::string_view code_of(Verdict verdict) {
  constexpr std::array<std::string_view, 7> kCodes{"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"};
  return kCodes[static_cast<std::size_t>(verdict)];
}

/// This is not the contest's machine, so a time this close to the limit, either way, is borderline.
inline constexpr double kBorderline = 0.25;

struct RunLimits {
  double seconds = 0;
  std::uint64_t megabytes = 0;
};

struct Submission {
  std::filesystem::path source;
  const SourceLanguage* language = nullptr;
};

/// One run on one input.
struct Attempt {
  Verdict verdict = Verdict::ac;
  process::Usage usage;
  std::string input;
  std::string expected;
  std::string actual;
  std::string errors;
  Text fault;  // the checker's words, for WA
};

struct TestResult {
  Recipe recipe;
  Verdict verdict = Verdict::ac;
  process::Usage usage;
};

struct Diagnosis {
  std::string_view id;
  Text hint;
  /// Inputs on which the program printed what the mistake prints, and how many of those are wrong.
  /// Both are 0 for a mistake that is known by its crash.
  int matches = 0;
  int wrong_matches = 0;
  std::vector<Attempt> examples;
};

struct Report {
  Submission submission;
  RunLimits limits;
  /// Why it could not be judged. There is then no verdict.
  std::optional<Error> trouble;
  Verdict verdict = Verdict::ac;
  Text compiler_output;
  std::size_t test_count = 0;
  std::vector<TestResult> tests;  // up to the first that failed
  /// The run that failed; for WA and RE, on the shrunk input.
  std::optional<Attempt> failure;
  /// No single step of shrinking can take anything more from that input.
  bool minimal = false;
  std::optional<Diagnosis> diagnosis;

  [[nodiscard]] bool has_counterexample() const {
    return failure && (verdict == Verdict::wa || verdict == Verdict::re);
  }
  [[nodiscard]] double worst_cpu_ms() const;
  [[nodiscard]] std::uint64_t worst_memory_kib() const;
  [[nodiscard]] bool borderline() const;
};

}  // namespace tamsaek::judge
