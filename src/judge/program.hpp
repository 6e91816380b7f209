#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/report.hpp"
#include "process/runner.hpp"
#include "process/scratch.hpp"

namespace tamsaek::judge {

/// A submission, copied to a scratch folder, where it is compiled and run.
class Program {
 public:
  struct Setup {
    std::filesystem::path tool;
    RunLimits limits;
    /// How many runs may be under way at once.
    unsigned lanes = 1;
    /// Set to isolate it: the folders that it must never see.
    std::optional<std::vector<std::filesystem::path>> hidden;
  };

  Program(const Problem& problem, Submission submission, Setup setup);

  /// What the compiler said, if it failed.
  std::optional<Text> compile();

  /// Runs it and gives the verdict. Each lane belongs to one thread at a time.
  /// `seconds` may be less than the limit, for inputs on which it ought to be quick.
  Attempt attempt(std::string input, std::string expected, unsigned lane = 0,
                  std::optional<double> seconds = std::nullopt);

 private:
  [[nodiscard]] std::vector<std::string> command(std::string_view pattern,
                                                 std::string_view dialect = "") const;
  [[nodiscard]] process::Setting setting_in(const std::filesystem::path& folder) const;
  [[nodiscard]] std::string with_own_name(std::string messages) const;
  [[nodiscard]] Verdict verdict_on(const process::Run& run, double seconds) const;

  const Problem& problem_;
  Submission submission_;
  Setup setup_;
  process::Scratch scratch_;
  std::filesystem::path copy_;
  std::string main_class_;
  std::vector<std::string> run_command_;
  std::deque<process::Runner> runners_;
};

}  // namespace tamsaek::judge
