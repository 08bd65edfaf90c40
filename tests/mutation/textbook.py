"""A right solution with a branch for each side, so that a mutant can be wrong on one side alone."""


def minMoves(sx, sy, tx, ty):
    moves = 0
    while tx >= sx and ty >= sy:
        if tx == sx and ty == sy:
            return moves
        if tx == ty:
            if sx == 0:
                tx = 0
            else:
                ty = 0
        elif tx > ty:
            if tx < 2 * ty:
                tx -= ty
            elif tx % 2 == 0:
                tx //= 2
            else:
                return -1
        elif ty < 2 * tx:
            ty -= tx
        elif ty % 2 == 0:
            ty //= 2
        else:
            return -1
        moves += 1
    return -1
