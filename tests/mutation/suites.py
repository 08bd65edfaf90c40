"""The suites that are scored, and the command that scores them."""
import json
import random
import subprocess
import sys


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
    yield "the core of the default suite", [a for a, b in zip(first, second) if a == b]


def reports(*arguments, text=""):
    """The code is our own, so this also runs where there is no sandbox."""
    lines = minmoves("check", "--json", "--no-sandbox", *arguments, text=text).splitlines()
    return [json.loads(line) for line in lines]


def verdicts(*arguments, text=""):
    return [report["verdict"] for report in reports(*arguments, text=text)]
