// Included ahead of a C++ solution. Queries come on descriptor 3 and answers leave on 4.
#pragma once

// JUDGE_BARE is for a file whose own names clash with the implicit ones.
#ifndef JUDGE_BARE
#include <bits/stdc++.h>
using namespace std;
#endif

#include <cstdio>
#include <cstdlib>
#include <memory>

namespace judge {

template <class Solution>
std::unique_ptr<Solution> fresh() {
  return std::make_unique<Solution>();
}

template <class Solve>
int serve(Solve solve) {
  std::FILE* const queries = fdopen(3, "r");
  dprintf(4, "ready\n");
  for (int sx, sy, tx, ty; std::fscanf(queries, "%d %d %d %d", &sx, &sy, &tx, &ty) == 4;) {
    dprintf(4, "%lld\n", static_cast<long long>(solve(sx, sy, tx, ty)));
  }
  std::_Exit(0);
}

}  // namespace judge
