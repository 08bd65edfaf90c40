# Assumes that the rest of the walk succeeds. Its -1 must be passed on as it is.
# Verdict: wrong-answer on 0 0 1 1
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    if (tx, sy) < (ty, sx):
        return minMoves(sy, sx, ty, tx)
    if (tx, ty) == (sx, sy):
        return 0
    if tx < sx or ty < sy or (tx > 2 * ty and tx % 2 == 1):
        return -1
    return 1 + minMoves(sx, sy, min(tx - ty, tx // 2), ty)
