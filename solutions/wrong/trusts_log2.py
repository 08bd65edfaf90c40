# Assumes that a difference of logarithms is exact. Each of the two is rounded.
# Verdict: wrong-answer on 0 5 0 20
# Kattis: wrong_answer
from math import log2


def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while (tx, ty) != (sx, sy):
        if (tx, sy) < (ty, sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        if ty == sy <= sx and 0 < sx < tx:
            doublings = log2(tx) - log2(sx)
            return moves + int(doublings) if doublings.is_integer() else -1
        if tx < sx or ty < sy or (tx > 2 * ty and tx % 2 == 1):
            return -1
        tx, moves = min(tx - ty, tx // 2), moves + 1
    return moves
