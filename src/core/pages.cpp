#include "core/pages.hpp"

#include <sys/mman.h>

#include <cstring>
#include <new>

namespace tamsaek::core {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;
// Half a huge page is about the size of an L2 cache, which small pages fill unevenly.
constexpr std::size_t kWorthMapping = kHugePage / 2;
constexpr std::align_val_t kCacheLine{64};

// The kernel aligns a mapping to a huge page when its length is a multiple of one.
std::size_t mapped_length(std::size_t bytes) {
  return (bytes + kHugePage - 1) / kHugePage * kHugePage;
}

}  // namespace

void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#if defined(MADV_HUGEPAGE)
  if (std::align(kHugePage, kHugePage, memory, bytes) != nullptr) {
    madvise(memory, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
  }
#endif
}

void ReleasePages::operator()(void* memory) const {
  if (bytes < kWorthMapping) {
    ::operator delete(memory, kCacheLine);
  } else {
    munmap(memory, mapped_length(bytes));
  }
}

std::unique_ptr<void, ReleasePages> allocate_pages(std::size_t bytes) {
  if (bytes < kWorthMapping) {
    return {std::memset(::operator new(bytes, kCacheLine), 0, bytes), ReleasePages{bytes}};
  }
  const std::size_t length = mapped_length(bytes);
  void* memory = mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  prefer_huge_pages(memory, length);
  return {memory, ReleasePages{bytes}};
}

}  // namespace tamsaek::core
