// Assumes that a sum of squares is exact. A double holds only 53 of its 61 bits.
// Verdict: wrong-answer
var minMoves = function (sx, sy, tx, ty) {
  let moves = 0;
  for (; tx < sx || ty < sy || tx * tx + ty * ty !== sx * sx + sy * sy; moves++) {
    const hi = Math.max(tx, ty), lo = Math.min(tx, ty);
    if (tx < sx || ty < sy || hi === 0 || (hi - lo > lo && hi % 2 === 1)) return -1;
    if (tx > ty || (tx === ty && sx === 0)) tx = Math.min(hi - lo, hi / 2);
    else ty = Math.min(hi - lo, hi / 2);
  }
  return moves;
};
