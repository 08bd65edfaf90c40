# Assumes that the digits of x and y, joined, identify a point. (1, 12) and (11, 2) share theirs.
# Verdict: wrong-answer on 11 0 11 10
# Kattis: wrong_answer
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while f"{tx}{ty}" != f"{sx}{sy}":
        hi, lo = max(tx, ty), min(tx, ty)
        if tx < sx or ty < sy or (hi > 2 * lo and hi % 2 == 1):
            return -1
        was = min(hi - lo, hi // 2)
        tx, ty = (was, ty) if tx > ty or (tx == ty and sx == 0) else (tx, was)
        moves += 1
    return moves
