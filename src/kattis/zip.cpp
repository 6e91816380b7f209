#include <minizip/zip.h>
#include <sys/mman.h>

#include <stdexcept>

#include "base/files.hpp"
#include "base/formatted.hpp"
#include "kattis/package.hpp"

namespace tamsaek::kattis {

std::string zip(const Files& files) {
  constexpr std::size_t kLargestMegabytes = 1024;
  // minizip writes to a path, so it gets that of a file in memory.
  const Descriptor memory(memfd_create("zip", MFD_CLOEXEC));
  const std::string path = formatted("/proc/self/fd/{}", memory.get());
  zipFile archive = zipOpen(path.c_str(), APPEND_STATUS_CREATE);
  zip_fileinfo info{};
  info.tmz_date.tm_year = 2026;
  info.tmz_date.tm_mday = 1;
  bool written = archive != nullptr;
  for (const auto& [name, bytes] : files) {
    constexpr unsigned kMadeOnUnix = 3 << 8;
    const bool is_script = name.ends_with("/build") || name.ends_with("/run");
    info.external_fa = (is_script ? 0100755UL : 0100644UL) << 16;
    written =
        written &&
        zipOpenNewFileInZip4(archive, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                             Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                             Z_DEFAULT_STRATEGY, nullptr, 0, kMadeOnUnix, 0) == ZIP_OK &&
        zipWriteInFileInZip(archive, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
        zipCloseFileInZip(archive) == ZIP_OK;
  }
  if (zipClose(archive, nullptr) != ZIP_OK || !written) throw std::runtime_error("minizip");
  return read_file(path, kLargestMegabytes);
}

}  // namespace tamsaek::kattis
