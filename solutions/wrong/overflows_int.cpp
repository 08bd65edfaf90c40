// Assumes that products of coordinates fit in an int, to test for overshooting by area.
// Verdict: crash on 0 0 46341 46341
class Solution {
 public:
  int minMoves(int sx, int sy, int tx, int ty, int moves = 0) {
    if (tx == sx && ty == sy) return moves;
    if (tx < ty || (tx == ty && sx > sy)) return minMoves(sy, sx, ty, tx, moves);
    if (tx * ty < sx * sy || ty < sy || (tx - ty > ty && tx % 2 != 0)) return -1;
    return minMoves(sx, sy, tx - ty < ty ? tx - ty : tx / 2, ty, moves + 1);
  }
};
