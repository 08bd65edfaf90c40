"""What a copy of a Python solution calls to record its run, for the command and for the page. See README.md."""
import builtins
import sys
from types import FrameType
from typing import Callable, List, TypeVar

Value = TypeVar("Value")
LONGEST = 4  # of a tuple or a list that is shown


def shown_number(value: object) -> str:
    if type(value) is int and value.bit_length() > 128:
        return f"a number of {value.bit_length()} bits"
    return repr(value) if type(value) in (int, float, bool) else ""


def shown_result(value: object) -> str:
    """Only built-in types are shown, since the repr of any other could run the solution's code."""
    if isinstance(value, (tuple, list)) and 0 < len(value) <= LONGEST and all(map(shown_number, value)):
        return f"({', '.join(map(shown_number, value))})"
    return "None" if value is None else shown_number(value)


def values_of(names: List[str], frame: FrameType) -> List[str]:
    code, own = frame.f_code, frame.f_locals
    # A local variable that has no value yet still hides a global of its name.
    local = code.co_varnames + code.co_cellvars + code.co_freevars
    return [shown_number((own if name in local else frame.f_globals).get(name)) for name in names]


def install_recorder(send: Callable[[str], object]) -> None:
    def mark(edge: str, site: int, values: List[str]) -> int:
        send("\t".join([f"{edge}{site}", *values]))
        return site

    def test(site: int, condition: object) -> bool:
        is_true = bool(condition)
        mark(">", site, ["true" if is_true else "false"])
        return is_true

    def result(site: int, value: Value) -> Value:
        mark(">", site, [shown_result(value)])
        return value

    vars(builtins).update(
        mm3609_begin=lambda site, names: mark("<", site, values_of(names, sys._getframe(1))),
        mm3609_end=lambda site, names: mark(">", site, values_of(names, sys._getframe(1))),
        mm3609_test=test,
        mm3609_result=result,
    )
