"""Follows a solver line by line, for the command and for the page."""
import collections
import linecache
import reprlib
import sys
from types import FrameType, ModuleType
from typing import Any, Callable, Deque, Dict, List, Tuple

STEPS_SHOWN = 5
MOST_LINES = 10_000


class StillRunning(BaseException):
    """Not an Exception, so that the solution does not catch it."""


def shown(value: object) -> str:
    if isinstance(value, (list, tuple, set, frozenset, dict, collections.deque)) and len(value) > 4:
        return f"{type(value).__name__} of {len(value):,}"
    return reprlib.repr(value)


def variables(frame: FrameType) -> Dict[str, str]:
    return {name: shown(value) for name, value in frame.f_locals.items()
            if name != "self" and not callable(value) and not isinstance(value, ModuleType)}


def assignments(values: Dict[str, str]) -> str:
    return ", ".join(f"{name} = {value}" for name, value in values.items())


class Tracer:
    def __init__(self, file: str) -> None:
        self.file = file
        self.steps: Deque[Tuple[int, str]] = collections.deque(maxlen=STEPS_SHOWN)
        self.lines_run = 0
        self.last_line = 0

    def on_call(self, frame: FrameType, event: str, _: object) -> Any:
        is_expression = frame.f_code.co_name.startswith("<")  # such as a comprehension
        if frame.f_code.co_filename != self.file or is_expression:
            return None
        line, values = frame.f_lineno, variables(frame)
        is_raising = False
        caller = frame.f_back
        if caller and caller.f_code.co_filename == self.file:
            parameters = frame.f_code.co_varnames[:frame.f_code.co_argcount]
            arguments = ", ".join(values[name] for name in parameters if name in values)
            self.steps.append((caller.f_lineno, f"called {frame.f_code.co_name}({arguments})"))

        def on_event(frame: FrameType, event: str, value: object) -> Any:
            nonlocal line, values, is_raising
            before, values = values, variables(frame)
            if changed := {name: text for name, text in values.items() if before.get(name) != text}:
                self.steps.append((line, assignments(changed)))
            line = frame.f_lineno
            if event == "return" and not is_raising:
                self.note_return(line, f"returned {shown(value)}")
            is_raising = event == "exception"
            if event == "line":
                self.note_line(line)
            return on_event

        return on_event

    def note_return(self, line: int, effect: str) -> None:
        is_passed_on = self.steps and self.steps[-1][1] == effect
        if not is_passed_on:
            self.steps.append((line, effect))

    def note_line(self, line: int) -> None:
        self.last_line = line
        self.lines_run += 1
        if self.lines_run > MOST_LINES:
            raise StillRunning


def last_steps(file: str, solve: Callable[..., object], *query: int) -> List[str]:
    """Each is a line's number, its code and its effect, with tabs between."""
    tracer = Tracer(file)
    sys.settrace(tracer.on_call)
    try:
        solve(*query)
    except StillRunning:
        tracer.steps.append((tracer.last_line, f"went on looping, after {MOST_LINES:,} lines"))
    except Exception as error:
        tracer.steps.append((tracer.last_line, f"raised {type(error).__name__}"))
    finally:
        sys.settrace(None)
    return ["\t".join(" ".join(part.split()) for part in (str(line), linecache.getline(file, line), effect))
            for line, effect in tracer.steps]
