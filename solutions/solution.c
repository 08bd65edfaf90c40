// Only one move can have led to a point, so walk back from the target.
int minMoves(int sx, int sy, int tx, int ty) {
  int moves = 0;
  for (; tx != sx || ty != sy; ++moves) {
    if (tx < sx || ty < sy) return -1;
    // The last move changed the larger coordinate. On the diagonal it came from the start's axis.
    const int right = tx > ty || (tx == ty && sx == 0);
    int* const hi = right ? &tx : &ty;
    const int lo = right ? ty : tx;
    if (*hi - lo > lo && *hi % 2 != 0) return -1;
    *hi = *hi - lo < lo ? *hi - lo : *hi / 2;
  }
  return moves;
}
