// Assumes that sx * sy is 0 only on an axis. In an int, 65536 * 65536 is 0 too.
// Verdict: wrong-answer
class Solution {
  public int minMoves(int sx, int sy, int tx, int ty) {
    int moves = walk(sx, sy, tx, ty);
    if (moves >= 0 || sx * sy != 0)
      return moves;
    return sx < sy ? walk(0, sy, tx, ty) : walk(sx, 0, tx, ty);
  }

  private int walk(int sx, int sy, int tx, int ty) {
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
