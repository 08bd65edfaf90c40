#include <array>

#include <minmoves/batch.hpp>

#include "kernel/kernel.hpp"

namespace minmoves {

extern const Kernel baseline_kernel, sse4_kernel, avx2_kernel, avx512_kernel;

std::span<const Kernel* const> kernels() {
#ifdef __x86_64__
  static constexpr std::array all{&avx512_kernel, &avx2_kernel, &sse4_kernel, &baseline_kernel};
  __builtin_cpu_init();  // the caller may itself be a static initialiser
  const bool sse4 = __builtin_cpu_supports("sse4.2") && __builtin_cpu_supports("popcnt");
  const bool avx2 = sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                    __builtin_cpu_supports("fma");
  const bool avx512 = avx2 && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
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
