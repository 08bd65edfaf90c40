"""The suites that are scored, and the command that scores them."""
import json
import random
import subprocess
import sys
from pathlib import Path


def minmoves(*arguments, text=""):
    return subprocess.run(["minmoves", *map(str, arguments)], input=text, text=True, stdout=subprocess.PIPE).stdout


def as_lines(rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def suites():
    """The core is the part of the default suite that no seed changes."""
    texts = [minmoves("generate", "--seed", seed) for seed in (1, 2)]
    first, second = ([tuple(map(int, line.split())) for line in text.splitlines()] for text in texts)
    if "--compare" in sys.argv:
        yield "the statement's examples", first[:3]
        draw = random.Random(1).randint
        pairs = [[sorted([draw(0, 10**9), draw(0, 10**9)]) for _ in "xy"] for _ in range(200)]
        queries = [(sx, sy, tx, ty) for (sx, tx), (sy, ty) in pairs]
        answers = minmoves("batch", text=as_lines(queries)).split()
        yield "200 uniform queries", [(*query, int(answer)) for query, answer in zip(queries, answers)]
        old = Path(__file__).parents[1] / "data/written-by-1.0/default-suite.txt"
        yield "the default suite of 1.0", [tuple(map(int, line.split())) for line in old.read_text().splitlines()]
    yield "the core of the default suite", [a for a, b in zip(first, second) if a == b]


def verdicts(*arguments, text=""):
    return [json.loads(line)["verdict"] for line in minmoves("check", "--json", *arguments, text=text).splitlines()]
