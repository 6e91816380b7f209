#include "process/scratch.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>

#include "base/files.hpp"
#include "base/messages.hpp"

namespace tamsaek::process {

namespace fs = std::filesystem;

Scratch::Scratch() {
  std::string pattern = fs::canonical(fs::temp_directory_path()) / "tamsaek-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    const Text cause = describe_errno(errno);
    throw Error(Exit::failed, say::kCannotWrite(printable(pattern), cause));
  }
  path_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  // A program may have locked a folder of its own.
  fs::permissions(path_, fs::perms::owner_all, ignored);
  fs::recursive_directory_iterator entry(path_, ignored);
  for (; !ignored && entry != end(entry); entry.increment(ignored)) {
    if (fs::is_directory(entry->symlink_status(ignored))) {
      fs::permissions(*entry, fs::perms::owner_all, ignored);
    }
  }
  fs::remove_all(path_, ignored);
}

}  // namespace tamsaek::process
