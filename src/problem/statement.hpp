#pragma once

#include "problem/problem.hpp"

namespace tamsaek {

/// Plain text, escaped so that it stays as it is.
std::string as_markdown(std::string_view text);

/// A problem's statement in one language, with the limits that its format gives. HTML in it is
/// only text, and a picture is only its description.
class Statement {
 public:
  Statement(const Problem& problem, Language language);

  struct Block {
    enum class Kind { heading, paragraph, item, code };
    Kind kind;
    std::string text;
  };
  /// For a terminal.
  [[nodiscard]] std::vector<Block> blocks() const;
  [[nodiscard]] std::string html() const;
  [[nodiscard]] std::string latex() const;

 private:
  std::string markdown_;
};

}  // namespace tamsaek
