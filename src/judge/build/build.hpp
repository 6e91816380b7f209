#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "judge/source/source.hpp"
#include "process/runner.hpp"
#include "process/scratch.hpp"

namespace tamsaek::judge {

inline constexpr std::uint64_t kMegabyte = 1 << 20;

/// With what, and within what walls, a program is built and run.
struct Workshop {
  std::filesystem::path tool;
  /// Set to isolate it: the folders that it must never see.
  std::optional<std::vector<std::filesystem::path>> hidden;
};

/// A source, copied to a scratch folder and compiled there.
class Build {
 public:
  Build(Source source, Workshop workshop);

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] const Workshop& workshop() const { return workshop_; }
  /// The copy's name, as compilers and runtimes print it.
  [[nodiscard]] std::string file_name() const { return copy_.filename(); }

  /// Runs the compiler once, with these headers included first.
  process::Run compile(std::string_view dialect, const std::vector<std::string>& headers = {});
  /// After a compile that succeeded. False if no Java class has a main method.
  bool find_entry();

  [[nodiscard]] std::vector<std::string> run_command(std::uint64_t megabytes) const;
  /// What an isolated program works in: an empty folder in memory, or one that we can see too.
  enum class Folder { its_own, real };
  /// A fresh place for one runner.
  process::Workplace new_workplace(Folder kind = Folder::its_own);

  /// Whether its files are still as the compiler left them.
  [[nodiscard]] bool is_intact() const;

  /// With the user's own path in place of the copy's.
  [[nodiscard]] std::string with_own_name(std::string messages) const;

 private:
  [[nodiscard]] std::filesystem::path folder() const { return scratch_.path() / "build"; }
  [[nodiscard]] std::filesystem::path shims() const { return scratch_.path() / "shims"; }
  [[nodiscard]] std::vector<std::string> command(std::string_view pattern,
                                                 std::uint64_t megabytes) const;
  [[nodiscard]] process::Workplace workplace_in(const std::filesystem::path& place,
                                                bool compiles) const;
  void write_files();
  void watch(const std::filesystem::path& path);

  Source source_;
  Workshop workshop_;
  process::Scratch scratch_;
  std::filesystem::path copy_;
  std::filesystem::path entry_;  // the copy, unless another file is where it starts
  std::string dialect_;
  std::string main_class_;
  std::vector<std::pair<std::filesystem::path, std::string>> watched_;
};

/// The most that a stack may take under this memory limit.
std::uint64_t stack_megabytes(std::uint64_t megabytes);

}  // namespace tamsaek::judge
