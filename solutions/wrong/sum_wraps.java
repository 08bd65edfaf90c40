// Assumes that the sum of the four numbers is positive unless all are 0. In an int it wraps.
// Verdict: wrong-answer
class Solution {
  public int minMoves(int sx, int sy, int tx, int ty) {
    if (sx + sy + tx + ty <= 0)
      return 0;
    int moves = 0;
    for (; tx != sx || ty != sy; moves++) {
      int hi = Math.max(tx, ty), lo = Math.min(tx, ty);
      if (tx < sx || ty < sy || hi == 0 || (hi - lo > lo && hi % 2 == 1))
        return -1;
      if (tx > ty || (tx == ty && sx == 0))
        tx = Math.min(hi - lo, hi / 2);
      else
        ty = Math.min(hi - lo, hi / 2);
    }
    return moves;
  }
}
