// Assumes that x * 1000000007 + y identifies a point. In an int it wraps.
// Verdict: wrong-answer
class Solution {
  public int minMoves(int sx, int sy, int tx, int ty) {
    int moves = 0;
    for (; tx * 1_000_000_007 + ty != sx * 1_000_000_007 + sy; moves++) {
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
