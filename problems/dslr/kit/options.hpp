#pragma once

#include "base/flags.hpp"
#include "dslr/kit/format.hpp"
#include "dslr/kit/messages.hpp"

namespace tamsaek::dslr {

inline Options options_from(const Flags& flags, const Execution& execution = {}) {
  Options options;
  options.digits = static_cast<int>(flags.number("digits", 1, kMaxDigits).value_or(kContestDigits));
  if (const auto megabytes = flags.number("max-memory", 1, 1'000'000)) {
    options.max_bytes = *megabytes << 20;
  }
  options.execution = execution;
  return options;
}

inline Text why_it_gave_up(const Options& options) {
  return say::kOutOfMemory(options.max_bytes >> 20);
}

}  // namespace tamsaek::dslr
