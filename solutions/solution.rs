impl Solution {
    // Only one move can have led to a point, so walk back from the target.
    pub fn min_moves(mut sx: i32, mut sy: i32, mut tx: i32, mut ty: i32) -> i32 {
        let mut moves = 0;
        while (tx, ty) != (sx, sy) {
            // Mirror the query so that the last move changed x. On the diagonal
            // it came from an axis, which must be the start's.
            if tx < ty || (tx == ty && sx > 0) {
                (sx, sy, tx, ty) = (sy, sx, ty, tx);
            }
            if tx < sx || ty < sy || (tx - ty > ty && tx % 2 != 0) {
                return -1;
            }
            tx = (tx - ty).min(tx / 2);
            moves += 1;
        }
        moves
    }
}
