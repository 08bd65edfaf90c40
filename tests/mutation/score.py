"""Counts the mutants that each suite kills. minmoves must be on the PATH.

Fails if the core of the default suite passes a mutant that equivalent.txt does not explain. With
--compare, the weak suites are scored too, also on solutions/wrong, and the survivors get the full check.
"""
import signal
import sys
import tempfile
from collections import Counter
from pathlib import Path

from mutants import mutants
from suites import as_lines, suites, verdicts

ROOT = Path(__file__).resolve().parents[2]
SOURCES = [ROOT / "solutions/solution.py", ROOT / "tests/mutation/textbook.py"]
EQUIVALENT = ROOT / "tests/mutation/equivalent.txt"


def time_is_up(*_):
    raise TimeoutError


def survives(mutant, cases):
    names = {}
    exec(mutant, names)
    solve = names["Solution"]().minMoves if "Solution" in names else names["minMoves"]
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
        return all(solve(*query) == answer for *query, answer in cases)
    except Exception:
        return False
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def full_check(texts):
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(texts):
            Path(folder, f"{number}.py").write_text(text)
        rejected = [verdict for verdict in verdicts(folder) if verdict != "accepted"]
    print(f"The full check rejects {len(rejected)} of them.")
    return rejected


def main():
    signal.signal(signal.SIGVTALRM, time_is_up)
    everyone = [mutant for source in SOURCES for mutant in mutants(source.read_text())]
    for name, cases in suites():
        alive = [(change, text) for change, text in everyone if survives(text, cases)]
        print(f"{name} ({len(cases)} cases): kills {len(everyone) - len(alive)} of {len(everyone)} mutants")
        if "--compare" in sys.argv:
            wrong = verdicts(ROOT / "solutions/wrong", "--tests", "-", "--timeout", 0.5, text=as_lines(cases))
            caught = [verdict for verdict in wrong if verdict not in ("accepted", "not-judged")]
            print(f"  and {len(caught)} of {len(wrong)} wrong solutions")
    explained = [line for line in EQUIVALENT.read_text().splitlines() if line and not line.startswith("#")]
    unexplained = Counter(change for change, _ in alive) - Counter(explained)
    print(f"Of its {len(alive)} survivors, these are not known to be equivalent:", list(unexplained))
    rejected = full_check([text for _, text in alive]) if "--compare" in sys.argv else []
    return 1 if unexplained or rejected else 0


sys.exit(main())
