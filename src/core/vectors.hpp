#pragma once
// A kernel is written once, as plain loops, and compiled for each instruction set.

#include <cstddef>
#include <cstdint>
#include <cstring>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace tamsaek::core {

inline constexpr std::size_t kWordBits = 64;

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are read lowest byte first");

struct Portable {
  /// Turns 64 bytes, each 0x00 or 0xFF, into 64 bits.
  static std::uint64_t pack(const std::uint8_t* flags) {
    std::uint64_t bits = 0;
    for (std::size_t byte = 0; byte < kWordBits; byte += 8) {
      std::uint64_t eight = 0;
      std::memcpy(&eight, flags + byte, sizeof eight);
      // Each byte keeps a different bit, and the product adds them up in the top byte.
      bits |= ((eight & 0x8040201008040201) * 0x0101010101010101 >> 56) << byte;
    }
    return bits;
  }
};

#if defined(__x86_64__)
struct Avx2 {
  [[gnu::target("avx2")]] static std::uint64_t pack(const std::uint8_t* flags) {
    const auto* halves = reinterpret_cast<const __m256i*>(flags);
    const auto low = static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_loadu_si256(halves)));
    const auto high =
        static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_loadu_si256(halves + 1)));
    return std::uint64_t{high} << 32 | low;
  }
};

bool has_avx2();

template <class Kernel>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] auto compiled_for_avx2(const Kernel& kernel) {
  return kernel(Avx2{});
}
#endif

/// Calls kernel(isa) with the best instruction set that this processor has.
template <class Kernel>
auto with_vectors([[maybe_unused]] bool portable, const Kernel& kernel) {
#if defined(__x86_64__)
  if (!portable && has_avx2()) return compiled_for_avx2(kernel);
#endif
  return kernel(Portable{});
}

}  // namespace tamsaek::core
