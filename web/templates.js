// What the editor starts with, and a wrong solution to try, by language.

/** @type {Record<string, string>} */
export const templates = {
  py: "class Solution:\n    def minMoves(self, sx: int, sy: int, tx: int, ty: int) -> int:\n        ",
  js: `/**
 * @param {number} sx
 * @param {number} sy
 * @param {number} tx
 * @param {number} ty
 * @return {number}
 */
var minMoves = function(sx, sy, tx, ty) {
    
};`,
  ts: "function minMoves(sx: number, sy: number, tx: number, ty: number): number {\n    \n};",
};

const wrongScript = `
    let moves = 0;
    for (; tx !== sx || ty !== sy; moves++) {
        if (tx < ty) [sx, sy, tx, ty] = [sy, sx, ty, tx];
        if (tx < sx || ty < sy || tx === ty) return -1;
        if (tx < 2 * ty) tx -= ty;
        else if (tx % 2 === 0) tx /= 2;
        else return -1;
    }
    return moves;
}
`;

/** @type {Record<string, string>} */
export const wrongExamples = {
  py: `${templates.py}moves = 0
        while (tx, ty) != (sx, sy):
            if tx < ty:
                sx, sy, tx, ty = sy, sx, ty, tx
            if tx < sx or ty < sy or tx == ty:
                return -1
            if tx > 2 * ty and tx % 2 == 1:
                return -1
            tx = min(tx - ty, tx // 2)
            moves += 1
        return moves
`,
  js: `function minMoves(sx, sy, tx, ty) {${wrongScript}`,
  ts: `function minMoves(sx: number, sy: number, tx: number, ty: number): number {${wrongScript}`,
};
