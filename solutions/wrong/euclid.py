# Assumes that every move adds the smaller coordinate, as in Euclid's algorithm.
# A move on the larger one doubles it.
# Verdict: wrong-answer on 0 1 0 2
# Kattis: wrong_answer
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while (tx, ty) != (sx, sy):
        if tx < ty:
            sx, sy, tx, ty = sy, sx, ty, tx
        if tx < sx or ty < sy or tx == ty or ty == 0:
            return -1
        times = max((tx - max(sx, 1)) // ty, 1)
        tx -= times * ty
        moves += times
    return moves
