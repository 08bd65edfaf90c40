# Assumes that no move changes the gcd of the coordinates. A doubling can double it.
# Verdict: wrong-answer on 0 1 0 2
# Kattis: wrong_answer
from math import gcd


def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    if gcd(sx, sy) != gcd(tx, ty):
        return -1
    moves = 0
    while (tx, ty) != (sx, sy):
        if (tx, sy) < (ty, sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        if tx < sx or ty < sy or (tx > 2 * ty and tx % 2 == 1):
            return -1
        tx, moves = min(tx - ty, tx // 2), moves + 1
    return moves
