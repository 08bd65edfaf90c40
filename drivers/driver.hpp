// Included ahead of a C++ solution. See README.md.
#pragma once

// MM3609_BARE is for a file whose own names clash with the implicit ones.
#ifndef MM3609_BARE
#include <bits/stdc++.h>
using namespace std;
#endif

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <type_traits>

#include "recorder.h"

namespace mm3609 {

template <class Solution>
std::unique_ptr<Solution> fresh() {
  return std::make_unique<Solution>();
}

template <class Solve>
int serve(Solve solve) {
  std::FILE* const queries = fdopen(3, "r");
  // Unlike dprintf, a stream takes only one system call for each answer.
  std::FILE* const answers = fdopen(4, "w");
  std::setvbuf(answers, nullptr, _IONBF, 0);
  // What is printed must be out before a crash or a hang.
  std::cout << std::unitbuf << std::flush;
  std::fflush(stdout);
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::fprintf(answers, "\n\036\037ready\n");
  for (int sx, sy, tx, ty; std::fscanf(queries, "%d %d %d %d", &sx, &sy, &tx, &ty) == 4;) {
    const auto answer = solve(sx, sy, tx, ty);
    if constexpr (std::is_constructible_v<long long, decltype(answer)>) {
      std::fprintf(answers, "\n\036\037=%lld\n", static_cast<long long>(answer));
    } else {
      std::fprintf(answers, "\n\036\037=something that is no number\n");
    }
  }
  std::_Exit(0);
}

}  // namespace mm3609
