# Assumes that a large coordinate can always be halved. An odd one was never doubled.
# Verdict: wrong-answer on 0 0 0 1
# Kattis: wrong_answer
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while tx >= sx and ty >= sy:
        if (tx, ty) == (sx, sy):
            return moves
        if (tx, sy) < (ty, sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        tx = min(tx - ty, tx // 2)
        moves += 1
    return -1
