# Assumes that a walk with no coordinate above the start is at the start. It may have passed it.
# Verdict: wrong-answer on 2 1 2 2
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while tx > sx or ty > sy:
        lo, hi = sorted((tx, ty))
        if tx < sx or ty < sy or (hi > 2 * lo and hi % 2 == 1):
            return -1
        if tx > ty or (tx == ty and sx == 0):
            tx = min(hi - lo, hi // 2)
        else:
            ty = min(hi - lo, hi // 2)
        moves += 1
    return moves
