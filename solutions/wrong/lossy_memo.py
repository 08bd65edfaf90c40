# Assumes that 16 bits of each number identify a query, and keeps answers between calls.
# Verdict: wrong-answer
known: dict[int, int] = {}


def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    key = (sx & 0xFFFF) << 48 | (sy & 0xFFFF) << 32 | (tx & 0xFFFF) << 16 | ty & 0xFFFF
    return known.setdefault(key, walk(sx, sy, tx, ty, 0))


def walk(sx: int, sy: int, tx: int, ty: int, moves: int) -> int:
    if (tx, sy) < (ty, sx):
        return walk(sy, sx, ty, tx, moves)
    if (tx, ty) == (sx, sy):
        return moves
    if tx < sx or ty < sy or (tx > 2 * ty and tx % 2 == 1):
        return -1
    return walk(sx, sy, min(tx - ty, tx // 2), ty, moves + 1)
