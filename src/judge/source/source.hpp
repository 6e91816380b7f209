#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "judge/languages.hpp"
#include "judge/source/tokens.hpp"

namespace tamsaek::judge {

/// A program's text, as its compiler should get it.
struct Source {
  std::filesystem::path path;
  const SourceLanguage* language = nullptr;
  std::string text;
  bool is_utf16 = false;
  /// Its other files, by their paths from its folder.
  std::map<std::filesystem::path, std::string> beside = {};
  /// The one of those where it starts, if a problem adds such a file.
  std::filesystem::path driver = {};

  [[nodiscard]] std::vector<Token> tokens() const { return tokens_of(text, language->family); }
};

/// Drops a byte-order mark. Where a compiler takes UTF-8 alone, other bytes become U+FFFD, which
/// does no harm in a comment.
Source read_source(const std::filesystem::path& path, const SourceLanguage& language);

/// The user's own files that a C or C++ source includes, directly or through one another.
std::vector<std::filesystem::path> headers_of(const Source& source);

}  // namespace tamsaek::judge
