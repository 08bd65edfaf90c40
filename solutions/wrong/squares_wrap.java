// Assumes that a squared distance is 0 only at the start. In an int, 65536 * 65536 is 0 too.
// Verdict: wrong-answer
class Solution {
  public int minMoves(int sx, int sy, int tx, int ty) {
    int moves = 0;
    for (; (tx - sx) * (tx - sx) + (ty - sy) * (ty - sy) != 0; moves++) {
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
