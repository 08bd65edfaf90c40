package main

// Only one move can have led to a point, so walk back from the target.
func minMoves(sx int, sy int, tx int, ty int) int {
	moves := 0
	for ; tx != sx || ty != sy; moves++ {
		if tx < sx || ty < sy {
			return -1
		}
		// Mirror the query so that the last move changed x. On the diagonal
		// it came from an axis, which must be the start's.
		if tx < ty || (tx == ty && sx > 0) {
			sx, sy, tx, ty = sy, sx, ty, tx
		}
		switch {
		case tx < 2*ty:
			tx -= ty
		case tx%2 == 0:
			tx /= 2
		default:
			return -1
		}
	}
	return moves
}
