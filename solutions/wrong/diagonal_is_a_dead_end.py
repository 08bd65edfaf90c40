# Assumes that no move leads to (a, a). One does, from either axis.
# Verdict: wrong-answer on 0 1 1 1
# Kattis: wrong_answer
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while tx >= sx and ty >= sy and tx != ty and (tx, ty) != (sx, sy):
        if tx < ty:
            sx, sy, tx, ty = sy, sx, ty, tx
        if tx > 2 * ty and tx % 2 == 1:
            break
        tx, moves = min(tx - ty, tx // 2), moves + 1
    return moves if (tx, ty) == (sx, sy) else -1
