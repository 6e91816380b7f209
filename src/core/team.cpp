#include "core/team.hpp"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <chrono>
#include <utility>

namespace tamsaek::core {
namespace {

// Waking a sleeping thread takes longer than many jobs do, so a member stays awake for a moment.
unsigned await_change(const std::atomic<unsigned>& value, unsigned from) {
  const auto bedtime = std::chrono::steady_clock::now() + std::chrono::microseconds(300);
  while (value == from && std::chrono::steady_clock::now() < bedtime) std::this_thread::yield();
  value.wait(from);
  return value;
}

// Linux may queue a new thread behind its creator for milliseconds while another core is idle.
// So the thread is moved off this core, and then left free to run anywhere.
void start_on_another_core([[maybe_unused]] std::thread& thread) {
#if defined(CPU_COUNT)
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(sched_getcpu(), &others);
  pthread_setaffinity_np(thread.native_handle(), sizeof others, &others);
  pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
#endif
}

}  // namespace

unsigned core_count() {
#if defined(CPU_COUNT)
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return static_cast<unsigned>(CPU_COUNT(&allowed));
  }
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

unsigned team_size(unsigned most, std::size_t shares) {
  if (shares <= 1) return 1;
  return static_cast<unsigned>(std::min<std::size_t>(shares, most == 0 ? core_count() : most));
}

Team::Team(unsigned size) {
  failures_.resize(size);
  try {
    for (unsigned member = 1; member < size; ++member) {
      start_on_another_core(helpers_.emplace_back([this, member] { serve(member); }));
    }
  } catch (...) {
    dismiss();
    throw;
  }
}

Team::~Team() { dismiss(); }

void Team::dismiss() {
  job_ = nullptr;
  ++jobs_posted_;
  jobs_posted_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

void Team::serve(unsigned member) {
  for (unsigned seen = await_change(jobs_posted_, 0); job_ != nullptr;
       seen = await_change(jobs_posted_, seen)) {
    attempt(member);
    --busy_;
    busy_.notify_one();
  }
}

void Team::attempt(unsigned member) {
  try {
    (*job_)(member);
  } catch (...) {
    failures_[member] = std::current_exception();
  }
}

void Team::run(const Job& job) {
  job_ = &job;
  busy_ = size() - 1;
  ++jobs_posted_;
  jobs_posted_.notify_all();
  attempt(0);
  for (unsigned left = busy_; left != 0;) left = await_change(busy_, left);
  std::exception_ptr first;
  for (std::exception_ptr& failure : failures_) {
    if (!first) first = failure;
    failure = nullptr;
  }
  if (first) std::rethrow_exception(first);
}

void Team::for_each(std::size_t count, const std::function<void(std::size_t, unsigned)>& work) {
  std::atomic<std::size_t> next = 0;
  run([&](unsigned member) {
    try {
      for (std::size_t index = next++; index < count; index = next++) work(index, member);
    } catch (...) {
      next = count;
      throw;
    }
  });
}

}  // namespace tamsaek::core
