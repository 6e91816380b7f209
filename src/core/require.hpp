#pragma once

#include <stdexcept>

#include "tamsaek/execution.hpp"

namespace tamsaek::core {

/// Checks an argument of a library call.
inline void require(bool holds, const char* rule) {
  if (!holds) throw std::invalid_argument(rule);
}

inline void require_valid(const Execution& execution) {
  require(execution.threads <= kMaxThreads, "tamsaek: threads must be at most kMaxThreads");
}

inline void report(const Execution& execution, Progress progress) {
  if (execution.on_progress) execution.on_progress(progress);
}

}  // namespace tamsaek::core
