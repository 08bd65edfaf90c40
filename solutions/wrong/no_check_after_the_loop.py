# Assumes that a walk with no coordinate above the start is at the start. It may have passed it.
# Verdict: wrong-answer on 1 2 2 2
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while tx > sx or ty > sy:
        if (tx, sy) < (ty, sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        if tx < sx or ty < sy or (tx > 2 * ty and tx % 2 == 1):
            return -1
        tx, moves = min(tx - ty, tx // 2), moves + 1
    return moves
