#include "process/interrupt.hpp"

#include <sys/eventfd.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

namespace tamsaek::process {
namespace {

constexpr std::array kSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

std::atomic<int> event = -1;
std::atomic<int> received = 0;

void on_signal(int number) {
  received = number;
  eventfd_write(event, 1);
}

// A signal that was ignored, as under nohup, stays ignored.
void handle_with(sighandler_t handler) {
  for (const int number : kSignals) {
    if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
  }
}

}  // namespace

DeferredInterrupts::DeferredInterrupts() {
  event = eventfd(0, EFD_CLOEXEC);
  handle_with(on_signal);
}

DeferredInterrupts::~DeferredInterrupts() {
  handle_with(SIG_DFL);
  close(event.exchange(-1));
  if (received != 0) std::raise(received);
}

int interrupt_descriptor() { return event; }

}  // namespace tamsaek::process
