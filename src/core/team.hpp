#pragma once

#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace tamsaek::core {

/// The cores that this process may run on.
unsigned core_count();

/// How many threads to use for `shares` worthwhile pieces of work; `most` is Execution::threads.
unsigned team_size(unsigned most, std::size_t shares);

/// Threads that are started once and then run many short jobs together.
class Team {
 public:
  using Job = std::function<void(unsigned member)>;

  /// The calling thread is member 0, so a team of one starts nothing.
  explicit Team(unsigned size);
  Team(const Team&) = delete;
  Team& operator=(const Team&) = delete;
  ~Team();

  [[nodiscard]] unsigned size() const { return static_cast<unsigned>(failures_.size()); }

  /// Runs the job once on every member, waits for all, and rethrows what any of them threw.
  void run(const Job& job);

  /// Hands out the indices below `count`, in order, to whichever member is free.
  /// After an exception no further index is handed out.
  void for_each(std::size_t count,
                const std::function<void(std::size_t index, unsigned member)>& work);

 private:
  void serve(unsigned member);
  void attempt(unsigned member);
  void dismiss();

  const Job* job_ = nullptr;
  std::atomic<unsigned> jobs_posted_ = 0;
  std::atomic<unsigned> busy_ = 0;
  std::vector<std::exception_ptr> failures_;
  std::vector<std::thread> helpers_;
};

}  // namespace tamsaek::core
