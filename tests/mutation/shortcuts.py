"""Holds check and the default suite to the wrong solutions of shortcuts.txt. minmoves must be on the PATH.

With --compare, the weak suites are scored too, and every solution gets its own query and the full check.
"""
import sys
import tempfile
from pathlib import Path

from suites import as_lines, reports, suites

BRACES = """
  TOP
  for (TYPE n = 0; ; n++) {
    if (SAME) return n;
    if (tx < sx || ty < sy || n > 99) return -1;
    TYPE m = 0;
    if (tx < ty || (tx == ty && sx > 0)) { m = 1; SWAP }
    STEP
    if (tx - ty > ty && tx % 2 != 0) return -1;
    tx = tx - ty < ty ? tx - ty : tx / 2;
    if (m == 1) { SWAP }
  }
""".replace("SWAP", "TYPE t = sx; sx = sy; sy = t; t = tx; tx = ty; ty = t;")
INTS = "int minMoves(int sx, int sy, int tx, int ty) {" + BRACES.replace("TYPE", "int") + "}"
WALKS = {
    "cpp": "class Solution { public: " + INTS + " };",
    "java": "class Solution { public " + INTS + " }",
    "js": "function walk(sx, sy, tx, ty) {" + BRACES.replace("TYPE", "let") + """}
const memo = new Map();
function minMoves(sx, sy, tx, ty) {
  const key = MEMO;
  if (!memo.has(key)) memo.set(key, walk(sx, sy, tx, ty));
  return memo.get(key);
}""",
    "go": """func minMoves(sx, sy, tx, ty int) int {
  TOP
  for n := 0; ; n++ {
    if SAME { return n }
    if tx < sx || ty < sy || n > 99 { return -1 }
    m := tx < ty || (tx == ty && sx > 0)
    if m { sx, sy, tx, ty = sy, sx, ty, tx }
    STEP
    if tx-ty > ty && tx%2 != 0 { return -1 }
    tx = min(tx-ty, tx/2)
    if m { sx, sy, tx, ty = sy, sx, ty, tx }
  }
}""",
    "py": """def walk(sx, sy, tx, ty):
    TOP
    for n in range(100):
        if SAME: return n
        if tx < sx or ty < sy: break
        m = tx < ty or (tx == ty and sx > 0)
        if m: sx, sy, tx, ty = sy, sx, ty, tx
        STEP
        if tx > 2 * ty and tx % 2: break
        tx = min(tx - ty, tx // 2)
        if m: sx, sy, tx, ty = sy, sx, ty, tx
    return -1
memo = {}
def minMoves(sx, sy, tx, ty): return memo.setdefault(MEMO, walk(sx, sy, tx, ty))
""",
}
has_run = {}  # by the name of each file that was rejected
RUNS = {"run": "sy >= 0", "axis": "sy == 0", "off": "sy > 0"}


def source_of(language, hole, code):
    both = " and " if language == "py" else " && "
    if hole in RUNS:
        condition = both.join(["ty == sy", "sx >= sy", "sx > 0", RUNS[hole]])
        hole, code = "step", f"if {condition}: {code}" if language == "py" else f"if ({condition}) {{ {code} }}"
    holes = {"top": "", "step": "", "same": both.join(["tx == sx", "ty == sy"]),
             "memo": "sx + ' ' + sy + ' ' + tx + ' ' + ty"
             if language == "js" else "(sx, sy, tx, ty)", hole: code}
    source = WALKS[language]
    for name, text in holes.items():
        source = source.replace(name.upper(), text)
    return source


def write_solutions(folder):
    """Yields (file, whether it keeps state, the calls that show it wrong)."""
    for number, line in enumerate(Path(__file__).with_name("shortcuts.txt").read_text().splitlines(), 1):
        if line and not line.startswith("#"):
            language, hole, calls, code = (part.strip() for part in line.split("|", 3))
            file = Path(folder, f"line{number}.{language}")
            file.write_text(source_of(language, hole, code))
            yield file, hole == "memo", calls.replace(", ", "\n") + "\n"


def passing(files, *arguments, text=""):
    judged = reports(*files, *arguments, text=text)
    found = [report["verdict"] for report in judged]
    has_run.update({report["solution"]: bool(report["lesson"]["run"]) for report in judged if report["lesson"]})
    assert len(found) == len(files) and not {"not-judged", "compile-error"} & set(found), list(zip(files, found))
    return [file.name for file, verdict in zip(files, found) if verdict == "accepted"]


def main():
    with tempfile.TemporaryDirectory() as folder:
        solutions = list(write_solutions(folder))
        # The frame must be right, or every solution would be wrong for nothing.
        frames = [Path(folder, f"right.{language}") for language in WALKS]
        for frame in frames:
            frame.write_text(source_of(frame.suffix[1:], "top", ""))
        shown = solutions if "--compare" in sys.argv else []
        not_shown = [name for file, _, calls in shown for name in passing([file], "--tests", "-", text=calls)]
        single = [file for file, keeps_state, _ in solutions if not keeps_state]
        for name, cases in suites():
            unstopped = passing(single + frames, "--tests", "-", text=as_lines(cases))
            assert unstopped[-len(frames):] == [frame.name for frame in frames]
            del unstopped[-len(frames):]
            print(f"{name} stops {len(single) - len(unstopped)} of the {len(single)} that fail on a single call")
        # check tries the core on any seed, so only those that keep state depend on it.
        stateful = [file for file, keeps_state, _ in solutions if keeps_state or "--compare" in sys.argv]
        seeds = (1, 2) if "--compare" in sys.argv else (1,)
        accepted = [name for seed in seeds for name in passing(stateful, "--seed", seed)]
    print(f"Right on their own query: {not_shown}. Passing the core: {unstopped}. Accepted by check: {accepted}.")
    runs = [has_run[str(file)] for file in single if file.suffix != ".go" and str(file) in has_run]
    print(f"{sum(runs)} of the {len(runs)} in a language with a recorder get a run.")
    return 1 if not_shown or unstopped or accepted or sum(runs) < 0.9 * len(runs) else 0


if __name__ == "__main__":
    sys.exit(main())
