// Included ahead of a C or C++ solution on the page. Each call of the program answers one query.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif
// web/judge/tools/webassembly.js supplies these.
int mm3609_query(int index);
void mm3609_answer(long long answer);
void mm3609_is_out_of_memory(void);

// The linker sends malloc's requests here.
void* __real_sbrk(long bytes);
void* __wrap_sbrk(long bytes) {
  void* const memory = __real_sbrk(bytes);
  if (memory == (void*)-1) mm3609_is_out_of_memory();
  return memory;
}
#ifdef __cplusplus
}
#endif

#include <stdint.h>
#include <stdio.h>

#include "recorder.h"

// What is printed must be out before a crash or a hang.
__attribute__((constructor)) static void mm3609_unbuffer(void) { setvbuf(stdout, NULL, _IONBF, 0); }

// MM3609_BARE is for a file whose own names clash with the implicit ones.
#ifndef MM3609_BARE
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __cplusplus
#include <bits/stdc++.h>
using namespace std;
#endif

// The page widens `long`, so these must follow.
#undef LONG_MAX
#undef LONG_MIN
#undef ULONG_MAX
#define LONG_MAX LLONG_MAX
#define LONG_MIN LLONG_MIN
#define ULONG_MAX ULLONG_MAX
#define labs llabs
#define lround llround
#define stol stoll
#define __builtin_clzl __builtin_clzll
#define __builtin_ctzl __builtin_ctzll
#define __builtin_popcountl __builtin_popcountll
#endif

#ifdef __cplusplus
namespace mm3609 {

template <class Solution>
struct Fresh {
  Solution* const solution = new Solution();
  Solution* operator->() const { return solution; }
  ~Fresh() { delete solution; }
};

template <class Solution>
Fresh<Solution> fresh() {
  return {};
}

template <class Solve>
int serve(Solve solve) {
  int sx = mm3609_query(0), sy = mm3609_query(1), tx = mm3609_query(2), ty = mm3609_query(3);
  const auto answer = solve(sx, sy, tx, ty);
  if constexpr (__is_constructible(long long, decltype(answer)))
    mm3609_answer(static_cast<long long>(answer));
  return 0;
}

}  // namespace mm3609
#else
#define MM3609_SERVE(solve)                                                                 \
  mm3609_answer(solve(mm3609_query(0), mm3609_query(1), mm3609_query(2), mm3609_query(3))); \
  return 0
#endif
