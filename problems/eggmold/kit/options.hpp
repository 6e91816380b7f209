#pragma once

#include "base/flags.hpp"
#include "tamsaek/eggmold.hpp"

namespace tamsaek::eggmold {

inline Options options_from(const Flags& flags, const Execution& execution) {
  Options options;
  options.max_rounds = flags.number("max-rounds", 0, UINT64_MAX).value_or(options.max_rounds);
  options.execution = execution;
  return options;
}

}  // namespace tamsaek::eggmold
