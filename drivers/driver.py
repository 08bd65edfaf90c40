"""Runs judged.py, or with the argument `compile` only checks its syntax. See README.md."""
import importlib.util
import io
import os
import sys

from load_solver import FILE, execute, load_solver, new_module, parse, ruling_on
from recorder import install_recorder


def say(descriptor: int, message: str) -> None:
    os.write(descriptor, f"\n\x1e\x1f{message}\n".encode(errors="replace"))


def serve(source: str, python2: bool) -> None:
    sys.stdout = sys.stderr = io.TextIOWrapper(io.FileIO(1, "w"), errors="replace", write_through=True)
    install_recorder(lambda mark: say(4, "#" + mark))
    solve = load_solver(source, os.environ["OWNER"], os.environ["ENTRY"], python2)
    say(4, "ready")
    for line in open(3, "rb"):
        sx, sy, tx, ty = line.split()
        say(4, "=" + solve(int(sx), int(sy), int(tx), int(ty)))


def run_program(source: str, python2: bool) -> None:
    names = new_module("__main__", source, python2)
    for statement in parse(source, python2).body:
        execute(statement, names)


def hide_own_file() -> None:
    """A module with the name of the solution's own file is another one, from the author's project."""
    file = os.environ["SOURCE_FILE"]
    name = os.path.basename(file).split(".")[0]
    found = importlib.util.find_spec(name) if name.isidentifier() and name not in sys.modules else None
    if found and found.origin and os.path.realpath(found.origin) == os.path.realpath(file):
        sys.modules[name] = None  # type: ignore[assignment]


def main() -> None:
    with open(FILE, encoding="utf-8") as file:
        source = file.read()
    python2 = os.environ["OLDER_DIALECT"] == "yes"
    only_compile = sys.argv[1:] == ["compile"]
    # The solution finds the modules beside it, and none of ours.
    sys.path = sys.path[1:] + [os.environ["SOURCE_FOLDER"]]
    hide_own_file()
    sys.setrecursionlimit(250_000)
    try:
        if only_compile:
            parse(source, python2)
        else:
            (serve if os.environ["MODE"] == "call" else run_program)(source, python2)
    except Exception as error:
        ruling = ruling_on(error)
        if only_compile:
            sys.exit(ruling.quoted)
        say(2, "cause " + ruling.cause)
        say(2, "advice " + ruling.advice)
        if ruling.lacks_file:
            say(2, "lacks-file")
        say(2, f"{ruling.verdict}\n{ruling.quoted}")
        sys.exit(1)


main()
