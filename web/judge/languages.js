// The languages of the page, by the extension of their files.

/**
 * @typedef {import("./solution_worker.js").ToolName} ToolName
 * @typedef {{builder: ToolName, runner: ToolName, queryMs: number, template: string, wrongExample: string}} Language
 */

const pythonTemplate = "class Solution:\n    def minMoves(self, sx: int, sy: int, tx: int, ty: int) -> int:\n        ";
const typedHeading = "function minMoves(sx: number, sy: number, tx: number, ty: number): number {";
const cHeading = "int minMoves(int sx, int sy, int tx, int ty) {";

// Each example takes the diagonal for a dead end.
const wrongPython = `moves = 0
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
`;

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

const wrongC = `${cHeading}
    if (tx == sx && ty == sy) return 0;
    if (tx < sx || ty < sy || tx == ty) return -1;
    if (tx < ty) return minMoves(sy, sx, ty, tx);
    if (tx > 2 * ty && tx % 2 == 1) return -1;
    int before = tx < 2 * ty ? tx - ty : tx / 2;
    int moves = minMoves(sx, sy, before, ty);
    return moves < 0 ? -1 : moves + 1;
}`;

/** @param {string} method */
const inClass = (method) => `class Solution {\npublic:\n${method.replace(/^/gm, "    ")}\n};`;

/** @type {Pick<Language, "builder" | "runner" | "queryMs">} */
const compiled = { builder: "clang", runner: "webassembly", queryMs: 2000 };
/** The short time also bounds memory, which a worker cannot measure and which can crash the tab. @type {typeof compiled} */
const scripted = { builder: "scriptCompiler", runner: "javascript", queryMs: 500 };

/** @type {Record<string, Language>} */
export const languages = {
  py: { builder: "python", runner: "python", queryMs: 2000, template: pythonTemplate, wrongExample: pythonTemplate + wrongPython },
  cpp: { ...compiled, template: inClass(`${cHeading}\n    \n}`), wrongExample: inClass(wrongC) },
  c: { ...compiled, template: `${cHeading}\n    \n}`, wrongExample: wrongC },
  js: {
    ...scripted,
    template: `/**
 * @param {number} sx
 * @param {number} sy
 * @param {number} tx
 * @param {number} ty
 * @return {number}
 */
var minMoves = function(sx, sy, tx, ty) {
    
};`,
    wrongExample: `function minMoves(sx, sy, tx, ty) {${wrongScript}`,
  },
  ts: { ...scripted, template: `${typedHeading}\n    \n};`, wrongExample: typedHeading + wrongScript },
};
