#include <utility>

class Solution {
 public:
  // Only one move can have led to a point, so walk back from the target.
  int minMoves(int sx, int sy, int tx, int ty) {
    int moves = 0;
    for (; tx != sx || ty != sy; ++moves) {
      if (tx < sx || ty < sy) return -1;
      // Mirror the query so that the last move changed x. On the diagonal it came from an axis,
      // which must be the start's.
      if (tx < ty || (tx == ty && sx > 0)) {
        std::swap(sx, sy);
        std::swap(tx, ty);
      }
      if (tx - ty < ty) {
        tx -= ty;
      } else if (tx % 2 == 0) {
        tx /= 2;
      } else {
        return -1;
      }
    }
    return moves;
  }
};
