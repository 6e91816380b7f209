#pragma once

#include <cstddef>
#include <memory>
#include <type_traits>

namespace tamsaek::core {

struct ReleasePages {
  std::size_t bytes = 0;
  void operator()(void* memory) const;
};

/// Zeroed memory, aligned to a cache line. A large block asks for huge pages, since page faults
/// would otherwise cost more than the search itself, and takes no memory until it is touched.
std::unique_ptr<void, ReleasePages> allocate_pages(std::size_t bytes);

/// A fixed-size, zero-filled array for an engine's working data.
template <class T>
class Pages {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  explicit Pages(std::size_t size) : memory_(allocate_pages(size * sizeof(T))), size_(size) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] T* data() const { return static_cast<T*>(memory_.get()); }
  [[nodiscard]] T* begin() const { return data(); }
  [[nodiscard]] T* end() const { return data() + size_; }
  T& operator[](std::size_t index) const { return data()[index]; }

 private:
  std::unique_ptr<void, ReleasePages> memory_;
  std::size_t size_;
};

/// Asks for huge pages under memory that has been reserved but not yet touched.
void prefer_huge_pages(void* memory, std::size_t bytes);

}  // namespace tamsaek::core
