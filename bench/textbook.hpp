// The baseline: the usual accepted solution, one query at a time, with a branch for each case.
#pragma once

template <class Int>
int textbook(Int sx, Int sy, Int tx, Int ty) {
  int moves = 0;
  for (; tx != sx || ty != sy; ++moves) {
    if (tx < sx || ty < sy) return -1;
    if (tx > ty || (tx == ty && sx == 0)) {
      if (tx - ty < ty) {
        tx -= ty;
      } else if (tx % 2 == 0) {
        tx /= 2;
      } else {
        return -1;
      }
    } else if (ty - tx < tx) {
      ty -= tx;
    } else if (ty % 2 == 0) {
      ty /= 2;
    } else {
      return -1;
    }
  }
  return moves;
}
