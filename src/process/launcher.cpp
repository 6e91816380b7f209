#include "process/launcher.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <vector>

#include "process/family.hpp"
#include "process/ledger.hpp"
#include "process/protocol.hpp"

namespace tamsaek::process {
namespace {

using Stopped = Usage::Stopped;

/// Sets the soft limit, as far as the hard one allows.
void allow(int resource, rlim_t value) {
  rlimit current{};
  getrlimit(resource, &current);
  current.rlim_cur = std::min(value, current.rlim_max);
  setrlimit(resource, &current);
}

/// Sets both limits, so that the program cannot raise its own.
void cap(int resource, rlim_t value) {
  rlimit current{};
  getrlimit(resource, &current);
  current.rlim_cur = current.rlim_max = std::min(value, current.rlim_max);
  setrlimit(resource, &current);
}

// Before Linux 5.14, RLIMIT_NPROC also counts what the user runs outside the sandbox.
bool counts_processes_by_namespace() {
  utsname system{};
  std::pair<int, int> version;
  return uname(&system) == 0 &&
         std::sscanf(system.release, "%d.%d", &version.first, &version.second) == 2 &&
         version >= std::pair(5, 14);
}

std::uint64_t size_of(int file) {
  struct stat status {};
  fstat(file, &status);
  return status.st_size;
}

bool wrote_too_much(const Allowance& allowance) {
  return size_of(kOutputFile) > allowance.output_bytes ||
         size_of(kErrorFile) > allowance.error_bytes;
}

void charge(const rusage& resources, Usage& usage) {
  for (const timeval time : {resources.ru_utime, resources.ru_stime}) {
    usage.cpu_ms +=
        static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
  }
  usage.memory_kib = std::max<std::uint64_t>(usage.memory_kib, resources.ru_maxrss);
}

class Launcher {
 public:
  Launcher() {
    // Orphans come back here, however they detached; and no child may trace this process.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_DUMPABLE, 0);
    for (int file = kInputFile; file <= kSocket; ++file) fcntl(file, F_SETFD, FD_CLOEXEC);
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, nullptr);
    endings_ = signalfd(-1, &child_ended, SFD_CLOEXEC | SFD_NONBLOCK);
  }

  Usage run(const Allowance& allowance, char* const* arguments, const Streams& streams) {
    *start_errno_ = 0;
    const pid_t child = fork();
    if (child == 0) become(allowance, arguments, streams);
    const int fork_errno = errno;
    // So that a reader sees the end as soon as the program closes it.
    if (streams.output != kOutputFile) close(streams.output);
    if (child < 0) return {.start_errno = fork_errno};
    Usage usage;
    Ledger ledger(allowance, sandboxed_);
    usage.stopped = watch(child, allowance, ledger, streams.stop);
    end_all(child, usage);
    usage.start_errno = *start_errno_;
    ledger.settle(usage);
    if (wrote_too_much(allowance)) usage.stopped = Stopped::output;
    return usage;
  }

 private:
  [[noreturn]] void become(const Allowance& allowance, char* const* arguments,
                           const Streams& streams) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(streams.input, STDIN_FILENO);
    dup2(streams.output, STDOUT_FILENO);
    dup2(kErrorFile, STDERR_FILENO);
    allow(RLIMIT_STACK, allowance.stack_kib * 1024);
    // What the user's shell has lowered would pass for the program's fault.
    for (const int resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_CPU}) allow(resource, RLIM_INFINITY);
    cap(RLIMIT_FSIZE, allowance.file_bytes + 1);
    cap(RLIMIT_CORE, 1);  // 0 would still start a piped core handler
    // This does not bind root, whose runs the ledger stops instead.
    if (sandboxed_ && counts_processes_by_namespace()) cap(RLIMIT_NPROC, kMostThreads);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    execv(arguments[0], arguments);
    *start_errno_ = errno;
    _exit(EXIT_FAILURE);
  }

  // Leaves the child unreaped, so that its group's number cannot pass to another process.
  [[nodiscard]] bool has_ended(pid_t child) const {
    signalfd_siginfo pending{};
    while (read(endings_, &pending, sizeof pending) > 0) continue;
    siginfo_t ended{};
    waitid(P_PID, child, &ended, WEXITED | WNOHANG | WNOWAIT);
    return ended.si_pid == child;
  }

  Stopped watch(pid_t child, const Allowance& allowance, Ledger& ledger, int stop) const {
    for (;;) {
      std::array<pollfd, 3> events{
          {{endings_, POLLIN, 0}, {kSocket, POLLIN, 0}, {stop, POLLIN, 0}}};
      poll(events.data(), events.size(), ledger.next_look_ms());
      if (has_ended(child)) return Stopped::no;
      std::vector<pid_t> family = descendants_of(getpid());
      if (family.empty()) family = {child};  // a kernel that does not list children
      const Stopped stopped = ledger.look(family);
      if (wrote_too_much(allowance)) return Stopped::output;
      if (stopped != Stopped::no) return stopped;
      const bool runner_left = events[1].revents != 0;
      if (runner_left || events[2].revents != 0) return Stopped::wall;
    }
  }

  void end_all(pid_t child, Usage& usage) const {
    if (sandboxed_) kill(-1, SIGKILL);  // all of the sandbox at once, however fast it forks
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    int status = 0;
    rusage resources{};
    wait4(child, &status, 0, &resources);
    charge(resources, usage);
    usage.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    usage.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    for (int patience = 2000; patience > 0;) {
      const pid_t orphan = wait4(-1, nullptr, WNOHANG, &resources);
      if (orphan < 0) return;
      if (orphan > 0) {
        charge(resources, usage);
        continue;
      }
      for (const pid_t survivor : descendants_of(getpid())) kill(survivor, SIGKILL);
      usleep(1000);
      --patience;
    }
  }

  bool sandboxed_ = getpid() == 1;
  int endings_ = -1;
  // Shared with the child until it executes, so that it can say why it could not.
  int* start_errno_ = static_cast<int*>(
      mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
};

}  // namespace

void become_launcher_if_asked(std::span<char*> command_line) {
  if (command_line.size() != 2 || command_line[1] != kLauncherArgument) return;
  Launcher launcher;
  std::vector<char> request(kLargestRequest);
  // The first reply only says that the launcher is ready.
  for (Usage usage; send(kSocket, &usage, sizeof usage, MSG_NOSIGNAL) > 0;) {
    std::optional<Streams> streams;
    const std::size_t size = receive_request(kSocket, request, streams);
    if (size <= sizeof(Allowance)) break;
    Allowance allowance;
    std::memcpy(&allowance, request.data(), sizeof allowance);
    std::vector<char*> arguments;
    for (char* word = &request[sizeof allowance]; word < request.data() + size;
         word += std::strlen(word) + 1) {
      arguments.push_back(word);
    }
    arguments.push_back(nullptr);
    usage = launcher.run(allowance, arguments.data(),
                         streams.value_or(Streams{kInputFile, kOutputFile}));
    if (!streams) continue;
    for (const int given : {streams->input, streams->stop}) close(given);
  }
  _exit(EXIT_SUCCESS);
}

}  // namespace tamsaek::process
