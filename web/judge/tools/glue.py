"""What python.js calls. One interpreter serves every check, so each solver is loaded afresh."""
import functools
import gc
import importlib
import io
import json
import re
import sys
import warnings
from typing import Callable

from environment import FILE, Source, implicit_names, parse
from load_solver import load_solver
from ruling import Ruling, ruling_on

# What Python says when a number does not fit in the machine's word.
OF_A_C_SIZE = r"convert to C (ssize_t|size_t|(unsigned )?long)\b(?! long)|index-sized|too many items|sys\.maxsize"

USUAL_DEPTH = 25_000  # @cache takes two frames for each level
GREATEST_DEPTH = 50_000
set_recursion_limit = sys.setrecursionlimit


def errors_and_warnings(source: str, python2: bool) -> str:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            parse(Source(source, python2))
        except Exception as error:
            return json.dumps({"errors": ruling_on(error).quoted})
    lines = [f"{FILE}:{found.lineno}: {found.category.__name__}: {found.message}" for found in caught]
    return json.dumps({"errors": "", "warnings": "\n".join(lines)})


def forget_last_error() -> None:
    """A frame at a time: freeing a long chain of them at once would overflow the browser's stack."""
    link = getattr(sys, "last_traceback", None)
    links = []
    while link:
        links.append(link)
        link.tb_next, link = None, link.tb_next
    vars(sys).update(last_value=None, last_exc=None, last_traceback=None)
    while links:
        links.pop()


def fresh_solver(source: str, owner: str, entry: str, python2: bool) -> Callable[..., str]:
    forget_last_error()
    gc.collect()
    set_recursion_limit(USUAL_DEPTH)
    return load_solver(Source(source, python2), owner, entry)


def ruling_on_last() -> str:
    assert sys.last_value
    if isinstance(sys.last_value, ModuleNotFoundError):
        setattr(sys.last_value, "__notes__", [])  # Pyodide's advice to install it, which nobody can follow here
    ruling = ruling_on(sys.last_value)
    if ruling.verdict == "crash" and re.search(OF_A_C_SIZE, str(sys.last_value)):
        ruling = Ruling("not-judged", ruling.quoted, "it needs a size of more than 32 bits, which the page lacks")
    return json.dumps({**ruling._asdict(), "lacksFile": ruling.lacks_file})


# A call through C takes the browser's own small stack, so @cache must be the one written in Python.
sys.modules["_functools"] = None  # type: ignore[assignment]
importlib.reload(functools)
# Solutions ask for a million frames or more. An endless recursion would not get there in its time.
setattr(sys, "setrecursionlimit", lambda limit: set_recursion_limit(min(limit, GREATEST_DEPTH)))
sys.tracebacklimit = 0  # Pyodide formats each error, which takes seconds for thousands of frames
sys.stdout = sys.stderr = io.TextIOWrapper(io.FileIO(2, "w"), errors="replace", write_through=True)
implicit_names("")  # these imports take longer than a batch may
setattr(sys, "maxsize", 2**63 - 1)  # as on LeetCode; solutions take it for infinity
