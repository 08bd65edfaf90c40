# Assumes that a quotient which is a power of two shows a run of doublings.
# The remainder must be 0 too.
# Verdict: wrong-answer on 0 2 0 3
# Kattis: wrong_answer
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while (tx, ty) != (sx, sy):
        if (tx, sy) < (ty, sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        if ty == sy <= sx and 0 < sx < tx:
            ratio = tx // sx
            return moves + ratio.bit_length() - 1 if ratio & (ratio - 1) == 0 else -1
        if tx < sx or ty < sy or (tx > 2 * ty and tx % 2 == 1):
            return -1
        tx, moves = min(tx - ty, tx // 2), moves + 1
    return moves
