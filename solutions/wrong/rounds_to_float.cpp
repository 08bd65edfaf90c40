// Assumes that a float holds a coordinate exactly. It has 24 bits, and they have 30.
// Verdict: wrong-answer on 1 8388609 8388610 16777219
// Kattis: wrong_answer
class Solution {
 public:
  int minMoves(int sx, int sy, int tx, int ty) {
    if (tx == sx && ty == sy) return 0;
    if (tx < ty || (tx == ty && sx > sy)) return minMoves(sy, sx, ty, tx);
    const bool doubled = static_cast<float>(tx) >= 2 * static_cast<float>(ty);
    if (tx < sx || ty < sy || (doubled && tx % 2 != 0)) return -1;
    const int before = minMoves(sx, sy, doubled ? tx / 2 : tx - ty, ty);
    return before < 0 ? -1 : before + 1;
  }
};
