# Assumes that both coordinates are positive. A walk may run along an axis.
# Verdict: crash on 0 0 0 1
# Kattis: run_time_error
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while (tx, ty) != (sx, sy):
        if (tx, sy) < (ty, sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        doubled = tx // ty >= 2
        if tx < sx or ty < sy or (doubled and tx % 2 == 1):
            return -1
        tx = tx // 2 if doubled else tx - ty
        moves += 1
    return moves
