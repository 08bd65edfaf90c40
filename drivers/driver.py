"""Runs solution.py. Queries come on descriptor 3 and answers leave on 4."""
import __future__
import ast
import builtins
import functools
import inspect
import os
import sys
import traceback
from types import ModuleType
from typing import Any, Callable, Dict, Optional

FILE = "solution.py"
# LeetCode offers these by name and star-imported. A later one wins, and the built-ins win.
STARRED = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json fractions""".split()
NAMED = "array decimal os queue time".split()


def implicit_names() -> Dict[str, Any]:
    names: Dict[str, Any] = {}
    for module in STARRED:
        exec(f"from {module} import *", names)
    names.update((module, __import__(module)) for module in STARRED + NAMED)
    return {name: value for name, value in names.items() if not hasattr(builtins, name)}


def load(name: str) -> Dict[str, Any]:
    module = sys.modules[name] = ModuleType(name)
    names = vars(module)
    names.update(implicit_names(), __file__=FILE)
    with open(FILE, errors="replace") as file:
        source = file.read()
    # The file's own test run, or its wait for input, is not what is being judged.
    excused = (SystemExit, AssertionError)
    reads_input = any(word in source for word in ("input(", "stdin", "open(", "argv"))
    for statement in ast.parse(source, FILE).body:
        flags = __future__.annotations.compiler_flag
        try:
            exec(compile(ast.Module([statement], []), FILE, "exec", flags), names)
        except BaseException as error:
            defines = isinstance(statement, (ast.Import, ast.ImportFrom, ast.ClassDef))
            if name == "__main__" or defines or not (reads_input or isinstance(error, excused)):
                raise
    return names


def solver_in(names: Dict[str, Any]) -> Optional[Callable[..., object]]:
    """Prefers a class called Solution, then any other class, then a free function."""
    classes = [names.get("Solution")] + list(names.values())
    for owner in (value for value in classes if isinstance(value, type)):
        for name in ("minMoves", "min_moves", "MinMoves"):
            if hasattr(owner, name):
                return lambda *query: getattr(owner(), name)(*query)
    function = names.get("minMoves") or names.get("min_moves") or names.get("MinMoves")
    if function and inspect.getfullargspec(function).args[:1] == ["self"]:  # pasted without its class
        return functools.partial(function, None)
    return function


def serve() -> None:
    solve = solver_in(load("solution"))
    if solve is None:
        os.write(4, b"it defines no minMoves that can be called\n")
        return
    os.write(4, b"ready\n")
    for line in open(3, "rb"):
        answer = solve(*map(int, line.split()))
        os.write(4, ("".join(str(answer).splitlines()) or "''").encode() + b"\n")


def main() -> None:
    mode = sys.argv.pop()
    sys.setrecursionlimit(250_000)
    try:
        load("__main__") if mode == "program" else serve()
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__, -8)
        theirs = traceback.format_list([f for f in frames if not f.filename.endswith("driver.py")])
        sys.exit("".join(theirs + traceback.format_exception_only(type(error), error)))


main()
