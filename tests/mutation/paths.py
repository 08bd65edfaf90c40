"""Usage: paths.py SEED COUNT. Holds the paths that check reports to what Python's own tracer sees.

It tries COUNT mutants, each on a query that it fails, and right solutions that take several steps at once.
minmoves must be on the PATH.
"""
import itertools
import json
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

from mutants import mutants

ROOT = Path(__file__).resolve().parents[2]
SOURCES = [ROOT / "solutions/solution.py", ROOT / "tests/mutation/textbook.py"]
LEAPS = """
def minMoves(sx, sy, tx, ty):
    moves = 0
    while tx >= sx and ty >= sy and (tx, ty) != (sx, sy):
        if tx == ty:
            if sx and sy or not sx + sy:
                return -1
            tx, ty = (tx, 0) if sx else (0, ty)
        elif tx % 4 == 0 and tx >= 4 * max(ty, sx, 1):
            tx, moves = tx // 4, moves + 1
        elif ty % 4 == 0 and ty >= 4 * max(tx, sy, 1):
            ty, moves = ty // 4, moves + 1
        elif max(tx, ty) < 2 * min(tx, ty):
            tx, ty = (tx - ty, ty) if tx > ty else (tx, ty - tx)
        elif max(tx, ty) % 2:
            return -1
        else:
            tx, ty = (tx // 2, ty) if tx > ty else (tx, ty // 2)
        moves += 1
    return moves if (tx, ty) == (sx, sy) else -1
"""
QUERIES = [q for q in itertools.product(range(5), range(5), range(17), range(17)) if q[0] <= q[2] and q[1] <= q[3]]


def after(x, y):
    return {(x + max(x, y), y), (x, y + max(x, y))} - {(x, y)}


def walk_of(sx, sy, tx, ty):
    """From the moves forwards alone."""
    walk = [(tx, ty)]
    while walk[-1] != (sx, sy) != (0, 0) and walk[-1][0] >= sx and walk[-1][1] >= sy:
        x, y = walk[-1]
        before = [p for n in range(max(x, y)) for p in ((n, y), (x, n)) if (x, y) in after(*p)]
        if not before:
            break
        walk.append(min(before) if sx == 0 else max(before))
    return walk


class Endless(Exception):
    pass


def traced(source, query):
    """Its result, and (tx, ty) at each test of its loop and at its end."""
    held = []
    lines = source.split("\n")

    def trace(frame, event, _):
        if event != "line" or "while" in lines[frame.f_lineno - 1]:
            held.append((frame.f_locals["tx"], frame.f_locals["ty"]))
        if len(held) > 200 or max(map(abs, held[-1])) > 10**30:
            raise Endless
        return trace

    names = {}
    exec(source, names)
    solve = names["Solution"]().minMoves if "Solution" in names else names["minMoves"]
    sys.settrace(trace)
    try:
        return solve(*query), held
    except Exception as error:
        return type(error), held
    finally:
        sys.settrace(None)


def fails(source, query):
    walk = walk_of(*query)
    return traced(source, query)[0] != (len(walk) - 1 if walk[-1] == query[:2] else -1)


def reported_path(source, query):
    command = ["minmoves", "check", "--json", "--timeout", "0.2", "-", *map(str, query)]
    return json.loads(subprocess.run(command, input=source, text=True, capture_output=True).stdout)["lesson"]["path"]


def untruth_in(path, source, query):
    result, held = traced(source, query)
    points = [tuple(point) for point in path["points"]]
    walk = walk_of(*query)
    visited = [point for point, _ in itertools.groupby(map(frozenset, held))]
    # The tracer stops an endless run sooner than check does.
    shown = [point for point, _ in itertools.groupby(map(frozenset, points))][:len(visited)]
    if path["names"] != ["tx", "ty"] or not set(points[:len(visited)]) <= set(held) or shown != visited[:len(shown)]:
        return "it did not hold these points"
    strays = [point for point in points if point not in walk and point[::-1] not in walk]
    mirrored = [point for point in points if point not in walk and point[::-1] in walk]
    is_whole = result is not Endless and shown == visited
    has_reached_end = frozenset(walk[-1]) in map(frozenset, points)
    is_true = {
        "wrong_step": strays or mirrored or len(points) > len(walk),
        "goes_on": has_reached_end and frozenset(points[-1]) != frozenset(walk[-1]) or len(points) > len(walk),
        "stops_early": is_whole and not strays and not has_reached_end,
        "stuck": result is Endless and shown == visited and not strays,
        "mirrored": mirrored,
        "never": is_whole and not strays and not mirrored and points[-1] == walk[-1],
    }
    return "" if is_true[path["parts"]] else "it does not part so"


def main():
    chance = random.Random(int(sys.argv[1]))
    count = int(sys.argv[2])
    everyone = [text for source in SOURCES for _, text in mutants(source.read_text())]
    tally, faults = Counter(), []
    for source in chance.sample(everyone, min(count, len(everyone))):
        query = next((q for q in chance.sample(QUERIES, len(QUERIES)) if fails(source, q)), None)
        path = query and reported_path(source, query)
        tally[path["parts"] if path else "no path" if query else "right"] += 1
        if path and untruth_in(path, source, query):
            faults.append((untruth_in(path, source, query), query, path, source))

    long_walks = [q for q in QUERIES if len(walk_of(*q)) > 3]
    for query in chance.sample(long_walks, count // 4):
        assert not fails(LEAPS, query)
        path = reported_path(LEAPS, query)
        tally["right, with a path" if path else "right, with none"] += 1
        if path and path["parts"] != "never":
            faults.append(("a right solution is told that it left the walk", query, path, LEAPS))

    print(dict(tally))
    for fault in faults:
        print(*fault, sep="\n")
    is_telling = 4 * tally["no path"] < count and tally["right, with a path"] > 0
    return 0 if is_telling and not faults else 1


sys.exit(main())
