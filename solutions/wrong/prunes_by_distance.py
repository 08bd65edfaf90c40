# Assumes that a route covers more than max(sx, sy). A single move covers exactly that.
# Verdict: wrong-answer on 0 1 1 1
# Kattis: wrong_answer
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    if 0 < tx - sx + ty - sy <= max(sx, sy):
        return -1
    moves = 0
    while (tx, ty) != (sx, sy):
        if (tx, sy) < (ty, sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        if tx < sx or ty < sy or (tx > 2 * ty and tx % 2 == 1):
            return -1
        tx, moves = min(tx - ty, tx // 2), moves + 1
    return moves
