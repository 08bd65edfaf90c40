public class Solution {
  // Only one move can have led to a point, so walk back from the target.
  public int MinMoves(int sx, int sy, int tx, int ty) {
    int moves = 0;
    for (; tx != sx || ty != sy; moves++) {
      if (tx < sx || ty < sy) return -1;
      // Mirror the query so that the last move changed x. On the diagonal it came from an axis,
      // which must be the start's.
      if (tx < ty || (tx == ty && sx > 0)) (sx, sy, tx, ty) = (sy, sx, ty, tx);
      if (tx - ty > ty && tx % 2 != 0) return -1;
      tx = Math.Min(tx - ty, tx / 2);
    }
    return moves;
  }
}
