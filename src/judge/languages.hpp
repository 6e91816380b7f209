#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace tamsaek::judge {

/// base * times + plus
struct Scaled {
  int times = 1;
  int plus = 0;

  [[nodiscard]] int of(int base) const { return base * times + plus; }
};

/// One row of the table of languages. Lists are separated by spaces.
///
/// In a command, {tool} is the real compiler or interpreter and {bin} its folder; {source} is the
/// copy of the file and {build} its folder; {main} is Java's main class; {mb} is the memory limit,
/// {stack} the same up to 1,024, and {heap} an eighth of it.
struct SourceLanguage {
  std::string_view id;
  std::string_view extensions;
  std::string_view tool;
  std::string_view package;  // Debian's
  /// Arguments that make the tool print where it really is, past any shim; and what to append.
  std::string_view locate;
  std::string_view located_suffix;
  std::string_view file_name;
  std::string_view compile;
  /// Tried in turn as {dialect}, since BOJ offered each of them.
  std::string_view dialects;
  std::string_view run;
  Scaled seconds;
  Scaled megabytes;
  /// What its runtime prints when it is refused memory, separated by '|'.
  std::string_view out_of_memory;
  /// A language that runs the same files faster.
  std::string_view faster = {};

  [[nodiscard]] bool reads(const std::filesystem::path& source) const;
};

std::span<const SourceLanguage> languages();

/// Null if there is none.
const SourceLanguage* language_named(std::string_view id);
const SourceLanguage* language_of(const std::filesystem::path& source);

}  // namespace tamsaek::judge
