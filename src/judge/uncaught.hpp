#pragma once

#include <optional>
#include <string_view>

#include "judge/languages.hpp"
#include "process/runner.hpp"

namespace tamsaek::judge {

/// An exception that nothing caught, as the language's runtime reported it. In Python and Java it
/// may end only a thread, and the program then exits as if all were well.
struct Uncaught {
  std::string_view type;

  [[nodiscard]] bool is_lack_of_memory() const;
  [[nodiscard]] bool is_lack_of_stack() const {
    return type == "RecursionError" || type == "java.lang.StackOverflowError";
  }
};

/// Reads the type from its own place in the runtime's report, so that a message or a line of source
/// that merely names a type counts for nothing.
std::optional<Uncaught> uncaught_in(const process::Run& run, Family family);

/// Whether Python refused the file before it ran any of it.
bool is_late_syntax_error(const process::Run& run, std::string_view file_name);

}  // namespace tamsaek::judge
