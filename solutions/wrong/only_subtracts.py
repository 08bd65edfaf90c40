# Assumes that every step back subtracts. A coordinate of twice the other or more was doubled.
# Verdict: wrong-answer on 0 1 1 1
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while tx >= sx and ty >= sy and (tx, ty) != (sx, sy):
        if min(tx, ty) == 0:
            return -1
        tx, ty = (tx - ty, ty) if tx > ty else (tx, ty - tx)
        moves += 1
    return moves if (tx, ty) == (sx, sy) else -1
