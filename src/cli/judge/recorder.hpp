#pragma once

#include <atomic>
#include <filesystem>
#include <optional>

#include "cli/command.hpp"
#include "judge/report.hpp"

namespace tamsaek::cli {

/// Takes the reports as they come. Of each it keeps only a row, so memory stays flat.
class Recorder {
 public:
  /// `one_file` is for a single source, whose whole story is told, under one language or several.
  Recorder(const Call& call, std::size_t total, bool one_file);

  void show_progress(const Text& activity, Progress progress);
  void record(const judge::Report& report);
  Exit finish();

 private:
  /// Returns the saved input. A failure to save is told, and stops nothing.
  std::optional<std::filesystem::path> save(const judge::Report& report);
  void attempt(const std::function<void()>& writing);

  const Call& call_;
  Console& console_;
  std::size_t total_;
  bool one_file_;
  std::vector<Lines> rows_;
  std::atomic<std::size_t> done_ = 0;
  std::size_t accepted_ = 0;
  Exit worst_ = Exit::done;
  std::string first_replay_;
};

}  // namespace tamsaek::cli
