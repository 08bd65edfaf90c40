# Assumes that a table with an entry for every value fits in memory. At 10^9 it does not.
# Verdict: memory-limit
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    is_odd = b"\0\1" * (max(tx, ty) // 2 + 1)
    moves = 0
    while tx >= sx and ty >= sy and (tx, ty) != (sx, sy):
        if (tx, sy) < (ty, sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        if tx > 2 * ty and is_odd[tx]:
            return -1
        tx, moves = min(tx - ty, tx // 2), moves + 1
    return moves if (tx, ty) == (sx, sy) else -1
