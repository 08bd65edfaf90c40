# Assumes that the answer depends on the target alone, and keeps it between calls.
# Verdict: wrong-answer on 0 1 0 1
known: dict[tuple[int, int], int] = {}


def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    return known.setdefault((tx, ty), walk(sx, sy, tx, ty, 0))


def walk(sx: int, sy: int, tx: int, ty: int, moves: int) -> int:
    if (tx, sy) < (ty, sx):
        return walk(sy, sx, ty, tx, moves)
    if (tx, ty) == (sx, sy):
        return moves
    if tx < sx or ty < sy or (tx > 2 * ty and tx % 2 == 1):
        return -1
    return walk(sx, sy, min(tx - ty, tx // 2), ty, moves + 1)
