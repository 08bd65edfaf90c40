# Assumes that each move adds a bit to the larger coordinate. Alternating moves add only 0.69.
# Verdict: wrong-answer on 0 1 2 3
# Kattis: wrong_answer
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    most = max(tx, ty).bit_length()
    moves = 0
    while (tx, ty) != (sx, sy):
        if (tx, sy) < (ty, sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        if moves == most or tx < sx or ty < sy or (tx > 2 * ty and tx % 2 == 1):
            return -1
        tx, moves = min(tx - ty, tx // 2), moves + 1
    return moves
