"""Finds the solver of a Python solution and calls it as LeetCode would, for the command and for the page."""
import functools
import sys
from typing import Any, Callable

from environment import CannotJudge, Names, Source, new_module
from own_tests import NoInput, run_definitions


def solver_in(names: Names, owner: str, entry: str) -> Callable[..., object]:
    holder: Any = names.get("Solution") if not owner and entry not in names else None
    for depth, name in enumerate(owner.split(".") if owner else []):
        holder = getattr(holder, name, None) if depth else names.get(name)
    # LeetCode calls Solution, which may inherit the method.
    if isinstance(holder, type) and isinstance(names.get("Solution"), type) and issubclass(names["Solution"], holder):
        holder = names["Solution"]
    while getattr(holder, "__abstractmethods__", None) and holder.__subclasses__():
        holder = holder.__subclasses__()[-1]
    if hasattr(holder, entry):
        try:
            holder()
        except TypeError as error:
            raise CannotJudge(f"{holder.__name__}() cannot be made as LeetCode makes it: {error}")
        return lambda *query: getattr(holder(), entry)(*query)
    function: Any = names.get(entry)
    if not callable(function):
        raise CannotJudge(f"it defines no {entry} that can be called")
    code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
    is_method_without_class = code is not None and code.co_varnames[:1] == ("self",)
    return functools.partial(function, None) if is_method_without_class else function  # type: ignore[no-any-return]


def load_solver(source: Source, owner: str, entry: str) -> Callable[..., str]:
    """Returns a function from a query to the text of its answer."""
    names = new_module("judged", source)
    stdin, sys.stdin = sys.stdin, NoInput()
    try:
        unset = run_definitions(source, names)
    finally:
        sys.stdin = stdin
    solve = solver_in(names, owner, entry)

    def answer(*query: int) -> str:
        try:
            return text_of(solve(*query))
        except NameError as error:
            if getattr(error, "name", None) not in unset or isinstance(error, UnboundLocalError):
                raise
            raise CannotJudge(f"it needs a name from code that was not run, such as its own tests: {error}")

    return answer


def text_of(answer: object) -> str:
    if type(answer) is int:
        return str(answer)
    if isinstance(answer, float) and answer.is_integer():
        return str(int(answer))
    return " ".join((repr(answer) if isinstance(answer, str) else str(answer)).splitlines()) or "''"
