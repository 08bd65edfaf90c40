# Assumes that once one coordinate matches the start, the other falls by it at each step.
# The remaining moves double. As published, this also divides by zero on an axis.
# Verdict: wrong-answer on 0 1 0 2
# Kattis: wrong_answer
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while tx > sx and ty > sy:
        if tx < ty:
            sx, sy, tx, ty = sy, sx, ty, tx
        if tx == ty or (tx > 2 * ty and tx % 2 == 1):
            return -1
        tx = min(tx - ty, tx // 2)
        moves += 1
    if tx < sx or ty < sy:
        return -1
    gap, stride = (ty - sy, tx) if tx == sx else (tx - sx, ty)
    if gap == 0:
        return moves
    return moves + gap // stride if stride > 0 and gap % stride == 0 else -1
