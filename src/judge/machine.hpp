#pragma once

#include <mutex>
#include <shared_mutex>

namespace tamsaek::judge {

/// Lets many runs share the machine, or one have it alone. Each holds it for one run only.
class Machine {
 public:
  explicit Machine(unsigned jobs) : jobs_(jobs) {}

  /// Whether a run that shares it can have company.
  [[nodiscard]] bool is_shared() const { return jobs_ > 1; }

  std::shared_lock<std::shared_mutex> share() {
    const std::lock_guard in_turn(queue_);
    return std::shared_lock(use_);
  }
  std::unique_lock<std::shared_mutex> take() {
    const std::lock_guard in_turn(queue_);
    return std::unique_lock(use_);
  }

 private:
  unsigned jobs_;
  std::mutex queue_;  // so that sharers cannot keep a taker waiting for ever
  std::shared_mutex use_;
};

}  // namespace tamsaek::judge
