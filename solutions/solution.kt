class Solution {
    // Only one move can have led to a point, so walk back from the target.
    fun minMoves(sx: Int, sy: Int, tx: Int, ty: Int): Int {
        if (tx == sx && ty == sy) return 0
        if (tx < sx || ty < sy) return -1
        // Mirror the query so that the last move changed x. On the diagonal
        // it came from an axis, which must be the start's.
        if (tx < ty || (tx == ty && sx > sy)) return minMoves(sy, sx, ty, tx)
        if (tx - ty > ty && tx % 2 != 0) return -1
        val before = minMoves(sx, sy, min(tx - ty, tx / 2), ty)
        return if (before < 0) -1 else before + 1
    }
}
