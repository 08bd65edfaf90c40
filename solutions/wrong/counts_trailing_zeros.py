# Assumes that more trailing zeros show a run of doublings. The bits above them must agree too.
# Verdict: wrong-answer on 0 3 0 4
# Kattis: wrong_answer
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while (tx, ty) != (sx, sy):
        if (tx, sy) < (ty, sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        if ty == sy <= sx and 0 < sx < tx:
            doublings = (tx & -tx).bit_length() - (sx & -sx).bit_length()
            return moves + doublings if doublings > 0 else -1
        if tx < sx or ty < sy or (tx > 2 * ty and tx % 2 == 1):
            return -1
        tx, moves = min(tx - ty, tx // 2), moves + 1
    return moves
