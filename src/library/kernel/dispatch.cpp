#include <array>

#include <minmoves/batch.hpp>

#include "library/kernel/kernel.hpp"

#ifdef __x86_64__
#include <cpuid.h>

#define HAS(feature) __builtin_cpu_supports(feature)

namespace {

constexpr unsigned basic_leaf = 1;
constexpr unsigned extended_leaf = 0x80000001;

// For the features that clang's __builtin_cpu_supports cannot name. All are bits of ECX.
bool has_bits(unsigned leaf, unsigned bits) {
  unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
  return __get_cpuid(leaf, &eax, &ebx, &ecx, &edx) != 0 && (ecx & bits) == bits;
}

}  // namespace
#endif

namespace minmoves {

extern const Kernel baseline_kernel, sse4_kernel, avx2_kernel, avx512_kernel;

std::span<const Kernel* const> kernels() {
#ifdef __x86_64__
  static constexpr std::array all{&avx512_kernel, &avx2_kernel, &sse4_kernel, &baseline_kernel};
  __builtin_cpu_init();  // the caller may itself be a static initialiser
  // A compiler may use any feature of the level that a kernel is built for.
  const bool sse4 = HAS("sse3") && HAS("ssse3") && HAS("sse4.1") && HAS("sse4.2") &&
                    HAS("popcnt") && has_bits(basic_leaf, bit_CMPXCHG16B) &&
                    has_bits(extended_leaf, bit_LAHF_LM);
  const bool avx2 = sse4 && HAS("avx") && HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("fma") &&
                    has_bits(basic_leaf, bit_F16C | bit_MOVBE | bit_XSAVE) &&
                    has_bits(extended_leaf, bit_LZCNT);
  const bool avx512 = avx2 && HAS("avx512f") && HAS("avx512bw") && HAS("avx512cd") &&
                      HAS("avx512dq") && HAS("avx512vl");
  return std::span(all).subspan(avx512 ? 0 : avx2 ? 1 : sse4 ? 2 : 3);
#else
  static constexpr std::array all{&baseline_kernel};
  return all;
#endif
}

void min_moves(std::span<const Query<std::uint32_t>> queries, std::span<std::int32_t> answers) {
  if (queries.size() != answers.size()) {
    throw std::invalid_argument("minmoves: queries and answers differ in length");
  }
  static_assert(sizeof(Query<std::uint32_t>) == 4 * sizeof(std::uint32_t));
  static const Kernel* const best = kernels().front();
  best->answer(reinterpret_cast<const std::uint32_t*>(queries.data()), answers.data(),
               queries.size());
}

}  // namespace minmoves
