#pragma once
// A process and all that it has started, as /proc shows them.

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace tamsaek::process {

std::vector<pid_t> descendants_of(pid_t ancestor);

struct Footprint {
  double cpu_ms = 0;
  std::uint64_t resident_kib = 0;
};

Footprint footprint_of(const std::vector<pid_t>& processes);

}  // namespace tamsaek::process
