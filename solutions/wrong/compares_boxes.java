// Assumes that == compares the values of two Integers. It compares the objects, which Java
// shares only up to 127.
// Verdict: wrong-answer
class Solution {
  public int minMoves(int sx, int sy, int tx, int ty) {
    int moves = 0;
    for (; !same(tx, sx) || !same(ty, sy); moves++) {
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

  private boolean same(Integer a, Integer b) {
    return a == b;
  }
}
