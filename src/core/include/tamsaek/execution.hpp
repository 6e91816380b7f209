#pragma once

#include <cstdint>
#include <functional>

namespace tamsaek {

inline constexpr unsigned kMaxThreads = 256;

/// How far a long call has come, in the engine's own unit: pairs, nodes or rounds.
struct Progress {
  std::uint64_t done = 0;
  std::uint64_t total = 0;  ///< 0 when it is not known
};

/// How an engine runs. Nothing here changes its result.
struct Execution {
  /// The most threads to use, up to kMaxThreads; 0 means one per core. A small input starts none.
  unsigned threads = 0;
  /// Keep to the instructions that every processor of this family has.
  bool portable = false;
  /// Called now and then on the calling thread. An exception thrown here ends the call.
  std::function<void(Progress)> on_progress;
};

}  // namespace tamsaek
