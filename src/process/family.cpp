#include "process/family.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>
#include <string>

#include "base/files.hpp"
#include "base/flags.hpp"

namespace tamsaek::process {
namespace {

// A process may end at any moment, and then it has nothing to tell.
std::string read_or_nothing(const std::string& path) {
  try {
    return read_file(path, 1);
  } catch (const Error&) {
    return "";
  }
}

}  // namespace

std::vector<pid_t> descendants_of(pid_t ancestor) {
  std::vector<pid_t> family{ancestor};
  for (std::size_t i = 0; i < family.size(); ++i) {
    std::error_code gone;
    std::filesystem::directory_iterator thread(fmt::format("/proc/{}/task", family[i]), gone);
    for (; !gone && thread != end(thread); thread.increment(gone)) {
      const std::string children = read_or_nothing(thread->path() / "children");
      for (const std::string_view child : split(children)) {
        family.push_back(static_cast<pid_t>(*to_number(child)));
      }
    }
  }
  family.erase(family.begin());
  return family;
}

Footprint footprint_of(const std::vector<pid_t>& processes) {
  // Counted from the field after the name in proc_pid_stat(5).
  constexpr std::size_t kFirstTime = 11;
  constexpr std::size_t kResidentPages = 21;
  Footprint total;
  for (const pid_t process : processes) {
    const std::string stat = read_or_nothing(fmt::format("/proc/{}/stat", process));
    const auto fields = split(std::string_view(stat).substr(stat.rfind(')') + 1));
    if (fields.size() <= kResidentPages) continue;
    for (std::size_t field = kFirstTime; field < kFirstTime + 4; ++field) {
      const auto ticks = static_cast<double>(to_number(fields[field]).value_or(0));
      total.cpu_ms += 1000 * ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    total.resident_kib += to_number(fields[kResidentPages]).value_or(0) * getpagesize() / 1024;
  }
  return total;
}

}  // namespace tamsaek::process
