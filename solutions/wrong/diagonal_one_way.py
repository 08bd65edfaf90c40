# Assumes that (a, a) always came from (0, a). It may as well have come from (a, 0).
# Verdict: wrong-answer on 1 0 1 1
# Kattis: wrong_answer
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while (tx, ty) != (sx, sy):
        hi, lo = max(tx, ty), min(tx, ty)
        if tx < sx or ty < sy or (hi > 2 * lo and hi % 2 == 1):
            return -1
        was = min(hi - lo, hi // 2)
        tx, ty = (was, ty) if tx >= ty else (tx, was)
        moves += 1
    return moves
