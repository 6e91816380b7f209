#include "process/isolation.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "process/messages.hpp"
#include "process/protocol.hpp"

namespace tamsaek::process {
namespace {

namespace fs = std::filesystem;

bool lies_within(const Path& path, const Path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

std::vector<Path> system_files() {
  std::vector<Path> paths{
      "/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"};
  for (const fs::directory_entry& entry : fs::directory_iterator("/etc")) {
    if (entry.path().filename().string().starts_with("java")) paths.push_back(entry.path());
  }
  return paths;
}

}  // namespace

std::vector<std::string> isolated_launcher(const Isolation& isolation, const Path& folder) {
  const std::optional<Path> bubblewrap = find_on_path("bwrap");
  if (!bubblewrap) throw Error(Exit::failed, say::kNoBubblewrap());
  std::vector<std::string> command{*bubblewrap};
  const auto add = [&](std::initializer_list<std::string> words) {
    command.insert(command.end(), words);
  };
  // As process 1 the launcher cannot be signalled from inside, and sees true times and signals.
  add({"--unshare-all", "--as-pid-1", "--new-session", "--cap-drop", "ALL"});
  add({"--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"});
  const std::vector<Path> system = system_files();
  for (const Path& path : system) add({"--ro-bind-try", path, path});
  for (const Path& path : isolation.hidden) {
    const bool in_sight = std::ranges::any_of(
        system, [&](const Path& shown) { return path != shown && lies_within(path, shown); });
    if (in_sight) add({"--tmpfs", path});
  }
  for (const Path& path : isolation.readable) add({"--ro-bind-try", path, path});
  add({"--bind", isolation.writable, isolation.writable, "--chdir", folder});
  add({"--ro-bind", fs::read_symlink("/proc/self/exe"), "/tamsaek", "--remount-ro", "/"});
  add({"/tamsaek", std::string(kLauncherArgument)});
  return command;
}

std::optional<Path> find_on_path(std::string_view program) {
  const char* folders = std::getenv("PATH");
  for (const std::string_view folder : split(folders != nullptr ? folders : "", ":")) {
    const Path path = fs::absolute(Path(folder) / program);
    std::error_code unreadable;
    if (access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path, unreadable)) return path;
  }
  return std::nullopt;
}

}  // namespace tamsaek::process
