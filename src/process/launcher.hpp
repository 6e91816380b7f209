#pragma once

#include <span>

namespace tamsaek::process {

/// Call this first in main(). If the arguments ask for a launcher, it serves and never returns.
///
/// A launcher is a fresh copy of this program that starts, watches and reaps the programs under
/// test. A child's peak memory includes its parent's, so the parent has to be this small.
void become_launcher_if_asked(std::span<char*> command_line);

}  // namespace tamsaek::process
