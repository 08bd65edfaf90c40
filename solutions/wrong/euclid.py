# Assumes that every move adds the smaller coordinate, as in Euclid's algorithm.
# A move on the larger one doubles it. As published, this also divides by zero on an axis.
# Verdict: wrong-answer on 0 1 1 1
# Kattis: wrong_answer
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while tx >= sx and ty >= sy:
        if (tx, ty) == (sx, sy):
            return moves
        if tx < ty:
            sx, sy, tx, ty = sy, sx, ty, tx
        if tx == ty or ty == 0:
            break
        if ty == sy:
            return moves + (tx - sx) // ty if (tx - sx) % ty == 0 else -1
        moves, tx = moves + tx // ty, tx % ty
    return -1
