// Assumes that a shift repeats doublings exactly. In an int, the high bits fall off.
// Verdict: wrong-answer
class Solution {
  public int minMoves(int sx, int sy, int tx, int ty) {
    if (tx == sx && ty == sy)
      return 0;
    if (tx < sx || ty < sy)
      return -1;
    if (tx < ty || (tx == ty && sx > sy))
      return minMoves(sy, sx, ty, tx);
    if (ty == sy && sx >= sy && sx > 0) {
      int doublings = Integer.numberOfTrailingZeros(tx) - Integer.numberOfTrailingZeros(sx);
      return doublings >= 0 && sx << doublings == tx ? doublings : -1;
    }
    if (tx - ty > ty && tx % 2 != 0)
      return -1;
    int before = minMoves(sx, sy, Math.min(tx - ty, tx / 2), ty);
    return before < 0 ? -1 : before + 1;
  }
}
