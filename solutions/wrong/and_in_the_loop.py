# Assumes that both coordinates stay above the start until the end. The first move changes only one.
# Verdict: wrong-answer on 0 1 1 1
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while tx > sx and ty > sy:
        if (tx, sy) < (ty, sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        if tx > 2 * ty and tx % 2 == 1:
            return -1
        tx, moves = min(tx - ty, tx // 2), moves + 1
    return moves if (tx, ty) == (sx, sy) else -1
