# Assumes that each step halves a number below 2^30, so that 32 steps are plenty.
# Subtracting shrinks it more slowly: a route can have 43 moves.
# Verdict: wrong-answer on 0 1 2178309 3524578
# Kattis: wrong_answer
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    for moves in range(32):
        if (tx, ty) == (sx, sy):
            return moves
        if (tx, sy) < (ty, sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        if tx > 2 * ty and tx % 2 == 1:
            break
        tx = min(tx - ty, tx // 2)
    return -1
