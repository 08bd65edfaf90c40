# Assumes that few points lie between the start and the target.
# Their number about doubles with each move, and reaches billions.
# Verdict: timeout
# Kattis: time_limit_exceeded
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    stack = [(sx, sy, 0)]
    while stack:
        x, y, moves = stack.pop()
        if (x, y) == (tx, ty):
            return moves
        m = max(x, y)
        if x <= tx and y <= ty and m > 0:
            stack += [(x + m, y, moves + 1), (x, y + m, moves + 1)]
    return -1
