# Assumes that what cannot be halved gained the other coordinate. Above twice the other, it cannot have.
# Verdict: wrong-answer on 0 1 1 3
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while tx >= sx and ty >= sy and (tx, ty) != (sx, sy):
        if (tx, sy) < (ty, sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        was = tx // 2 if tx >= 2 * ty and tx % 2 == 0 else tx - ty
        if was == tx:
            return -1
        tx, moves = was, moves + 1
    return moves if (tx, ty) == (sx, sy) else -1
