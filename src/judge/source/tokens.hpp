#pragma once

#include <string_view>
#include <vector>

#include "judge/languages.hpp"

namespace tamsaek::judge {

struct Token {
  enum class Kind { word, literal, sign };

  Kind kind;
  std::string_view text;
  int line;  // from 1

  /// A literal without its quotes.
  [[nodiscard]] std::string_view content() const {
    return text.substr(1, text.size() < 2 ? 0 : text.size() - 2);
  }
};

/// The source without its comments and white space. Enough to tell code from prose; not a parser.
std::vector<Token> tokens_of(std::string_view source, Family family);

}  // namespace tamsaek::judge
