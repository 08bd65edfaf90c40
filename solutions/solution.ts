// Only one move can have led to a point, so walk back from the target.
function minMoves(sx: number, sy: number, tx: number, ty: number): number {
  let moves = 0;
  for (; tx !== sx || ty !== sy; moves++) {
    if (tx < sx || ty < sy) return -1;
    // Mirror the query so that the last move changed x. On the diagonal
    // it came from an axis, which must be the start's.
    if (tx < ty || (tx === ty && sx > 0)) [sx, sy, tx, ty] = [sy, sx, ty, tx];
    if (tx > 2 * ty && tx % 2 !== 0) return -1;
    tx = Math.min(tx - ty, tx / 2);
  }
  return moves;
}
