"""What a copy of a Python solution calls to record its run, for the command and for the page. See README.md.

Looking at a value must run no code of the solution's, so this uses neither repr nor getattr on its objects.
"""
import builtins
import itertools
import sys
from types import FrameType, MemberDescriptorType
from typing import Any, Callable, Dict, List, TypeVar

Value = TypeVar("Value")
LONGEST = 4  # of a tuple, a list or a structure that is shown
UNSET = object()


def is_short_number(value: object) -> bool:
    return value is None or type(value) in (float, bool) or (type(value) is int and value.bit_length() <= 128)


def fields_of(value: Any) -> Dict[str, object]:
    """Of an object of the solution's own classes."""
    classes = [vars(kind) for kind in type(value).__mro__ if vars(kind).get("__module__") == "judged"]
    fields: Dict[str, object] = {}
    for members in classes:
        if "_fields" in members and issubclass(type(value), tuple):
            fields.update(zip(members["_fields"], tuple.__iter__(value)))
        slots = [name for name, member in members.items() if type(member) is MemberDescriptorType]
        for name in slots + ["__dict__"]:
            try:
                found = object.__getattribute__(value, name)
            except AttributeError:
                continue
            fields.update(found if name == "__dict__" else {name: found})
    return fields


def shown(value: Any) -> str:
    if is_short_number(value):
        return repr(value)
    if type(value) is int:
        return f"a number of {value.bit_length()} bits"
    if type(value) in (tuple, list, set):
        return repr(value) if len(value) <= LONGEST and all(map(is_short_number, value)) else ""
    fields = value if type(value) is dict else fields_of(value)
    if not 0 < len(fields) <= LONGEST or not all(map(is_short_number, fields.values())):
        return ""
    if type(value) is dict:
        return repr(value) if all(type(key) is str for key in value) else ""
    return f"{type(value).__name__}({', '.join(f'{name}={field!r}' for name, field in fields.items())})"


def value_at(path: str, frame: FrameType) -> object:
    root, *names = path.split(".")
    code = frame.f_code
    # A local variable that has no value yet still hides a global of its name.
    is_local = root in code.co_varnames + code.co_cellvars + code.co_freevars
    value = (frame.f_locals if is_local else frame.f_globals).get(root, UNSET)
    for name in names:
        of_class = vars(value if type(value) is type else type(value)).get(name, UNSET)
        value = UNSET if type(of_class) is property else fields_of(value).get(name, of_class)
    return value


def install_recorder(send: Callable[[str], object]) -> None:
    def say(edge: str, site: int, frame: int, values: List[str]) -> None:
        send("\t".join([f"{edge}{site} {frame}", *values]))

    def mark(edge: str, site: int, frame: int, paths: List[str]) -> None:
        caller = sys._getframe(1)
        say(edge, site, frame, [shown(value_at(path, caller)) for path in paths])

    def test(site: int, frame: int, _: None, condition: object) -> bool:
        is_true = bool(condition)
        say(">", site, frame, ["true" if is_true else "false"])
        return is_true

    def result(site: int, frame: int, _: None, value: Value) -> Value:
        say(">", site, frame, [shown(value)])
        return value

    vars(builtins).update(
        mm3609_call=itertools.count().__next__, mm3609_mark=mark, mm3609_test=test, mm3609_result=result)
