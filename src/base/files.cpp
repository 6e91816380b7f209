#include "base/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

#include "base/messages.hpp"

namespace tamsaek {
namespace {

Error unreadable(const std::string& path, const Text& cause) {
  const Text name = path == "-" ? say::kStandardInput() : verbatim(printable(path));
  return {Exit::bad_input, say::kCannotRead(name, cause)};
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Text describe_errno(int number) {
  switch (number) {
    case ENOENT:
      return say::kNoSuchFile();
    case EISDIR:
      return say::kIsFolder();
    case ENOTDIR:
      return say::kNotFolder();
    case EROFS:
      return say::kReadOnly();
    case EACCES:
      return say::kNoPermission();
    case ENOSPC:
      return say::kDiskFull();
    default:
      return verbatim(std::generic_category().message(number));
  }
}

Reader::Source open_source(const std::string& path) {
  const int number = path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                                 : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (number < 0) throw unreadable(path, describe_errno(errno));
  return [path, file = std::make_shared<Descriptor>(number)](char* buffer, std::size_t capacity) {
    const ssize_t count = read(file->get(), buffer, capacity);
    if (count < 0) throw unreadable(path, describe_errno(errno));
    return static_cast<std::size_t>(count);
  };
}

std::string read_file(const std::string& path, std::size_t most_megabytes) {
  const Reader::Source source = open_source(path);
  std::string bytes;
  std::array<char, 65'536> piece{};
  while (const std::size_t count = source(piece.data(), piece.size())) {
    bytes.append(piece.data(), count);
    if (bytes.size() > most_megabytes << 20) {
      throw unreadable(path, say::kFileTooLarge(most_megabytes));
    }
  }
  return bytes;
}

std::filesystem::path cache_folder() {
  for (const auto& [variable, rest] :
       {std::pair{"XDG_CACHE_HOME", "tamsaek"}, {"HOME", ".cache/tamsaek"}}) {
    const char* base = std::getenv(variable);
    if (base != nullptr && base[0] == '/') return std::filesystem::path(base) / rest;
  }
  throw Error(Exit::failed, say::kCannotWrite("$XDG_CACHE_HOME", say::kNoSuchFile));
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

std::string_view embedded(std::span<const EmbeddedFile> files, std::string_view path) {
  const std::string ending = "/" + std::string(path);
  for (const EmbeddedFile& file : files) {
    if (file.path == path || file.path.ends_with(ending)) return file.content;
  }
  throw std::logic_error("not embedded: " + std::string(path));
}

}  // namespace tamsaek
