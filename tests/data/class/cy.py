def minMoves(sx, sy, tx, ty):
    moves = 0
    while tx >= sx and ty >= sy and (tx, ty) != (sx, sy):
        if (tx, sy) < (ty, sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        tx, moves = min(tx - ty, tx // 2), moves + 1
    return moves if (tx, ty) == (sx, sy) else -1
