# Assumes that numbers keep their order as text. There "10" comes before "9".
# Verdict: wrong-answer on 0 5 0 10
# Kattis: wrong_answer
def minMoves(sx: int, sy: int, tx: int, ty: int) -> int:
    moves = 0
    while (tx, ty) != (sx, sy):
        if (tx, sy) < (ty, sx):
            sx, sy, tx, ty = sy, sx, ty, tx
        if str(tx) < str(sx) or str(ty) < str(sy) or min(tx - sx, ty - sy) < 0 or (tx > 2 * ty and tx % 2 == 1):
            return -1
        tx, moves = min(tx - ty, tx // 2), moves + 1
    return moves
