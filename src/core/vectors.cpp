#include "core/vectors.hpp"

#if defined(__x86_64__)

// glibc has already asked the processor. Asking again is slow in a virtual machine.
#if __has_include(<sys/platform/x86.h>)
#define _Bool bool  // NOLINT(bugprone-reserved-identifier): the header is written for C
#include <sys/platform/x86.h>
bool tamsaek::core::has_avx2() { return CPU_FEATURE_ACTIVE(AVX2) && CPU_FEATURE_ACTIVE(BMI2); }
#else
bool tamsaek::core::has_avx2() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}
#endif

#endif
