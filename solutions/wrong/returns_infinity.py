# Assumes that infinity will do for "no route". The statement asks for -1.
# Verdict: wrong-answer on 0 0 0 1
def minMoves(sx: int, sy: int, tx: int, ty: int) -> float:
    if (tx, sy) < (ty, sx):
        return minMoves(sy, sx, ty, tx)
    if (tx, ty) == (sx, sy):
        return 0
    if tx < sx or ty < sy or (tx > 2 * ty and tx % 2 == 1):
        return float("inf")
    return 1 + minMoves(sx, sy, min(tx - ty, tx // 2), ty)
