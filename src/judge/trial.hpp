#pragma once

#include <chrono>

#include "judge/machine.hpp"
#include "judge/program.hpp"
#include "judge/suite.hpp"

namespace tamsaek::judge {

/// A program, held to a problem's answers. Throws an Error where the machine is too busy to tell.
class Trial {
 public:
  using Clock = std::chrono::steady_clock;

  Trial(const Problem& problem, Program& program, Machine& machine)
      : problem_(problem), program_(program), machine_(machine) {}

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const Program& program() const { return program_; }

  /// A run whose time counts. One that ends near the limit, or that others may have slowed, is
  /// tried again alone, and the best time stands. Each lane belongs to one thread at a time.
  Attempt test(const Test& test, unsigned lane, bool alone);

  /// One run, for its output. `seconds` is for an input on which it ought to be quick.
  Attempt probe(const Test& test, std::optional<double> seconds = std::nullopt);

  /// A clock that stands still while probe() waits for other programs' turns.
  [[nodiscard]] Clock::time_point now() const { return Clock::now() - waited_; }

 private:
  Attempt run(const Test& test, unsigned lane, std::optional<double> seconds);

  const Problem& problem_;
  Program& program_;
  Machine& machine_;
  Clock::duration waited_{};
};

}  // namespace tamsaek::judge
