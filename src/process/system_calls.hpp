#pragma once

#include "base/files.hpp"

namespace tamsaek::process {

/// Writes a seccomp program, as bubblewrap reads it, that refuses the calls which no solution
/// needs and which reach much of the kernel or hold memory that is not counted.
void write_system_call_filter(const Descriptor& file);

}  // namespace tamsaek::process
