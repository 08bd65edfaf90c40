"""Holds the Kattis package in argv[1] to what its folders promise."""
import contextlib
import io
import re
import signal
import subprocess
import sys
from pathlib import Path

package = Path(sys.argv[1])
cases = [(f.read_text(), f.with_suffix(".ans").read_text()) for f in sorted(package.glob("data/*/*.in"))]


def time_is_up(*_):
    raise TimeoutError


def run_python(file, text):
    """In this process, as starting one for each case would take minutes."""
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.5)
    try:
        with contextlib.redirect_stdout(io.StringIO()) as out:
            exec(file.read_text(), {})
        return out.getvalue()
    except SystemExit as stop:
        return stop.code
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def verdict(file):
    if file.suffix == ".cpp":
        subprocess.run(["c++", file, "-o", "submission"], check=True)
    result = "accepted"
    for text, answer in cases:
        try:
            if file.suffix == ".py":
                got = run_python(file, text)
            else:
                got = subprocess.check_output("./submission", input=text, text=True)
        except TimeoutError:
            return "time_limit_exceeded"
        except ZeroDivisionError:
            return "run_time_error"
        if got != answer:
            result = "wrong_answer"
    return result


signal.signal(signal.SIGVTALRM, time_is_up)
assert len(cases) == 200 and len(list(package.glob("data/sample/*.in"))) == 3
assert re.search(r"^uuid: \w{8}(-\w{4}){3}-\w{12}$", (package / "problem.yaml").read_text(), re.M)
validator = package / "input_validators/validate.py"
assert all(run_python(validator, text) == 42 for text, _ in cases)
for bad in ["", "junk\n", "1 2 5 4", "1  2 5 4\n", "01 2 5 4\n", "6 2 5 4\n", "1 2 5 1000000001\n", "1 2 5 4\n\n"]:
    assert run_python(validator, bad) != 42, bad
submissions = list(package.glob("submissions/*/*"))
assert len({file.parent for file in submissions}) == 4
for file in submissions:
    assert verdict(file) == file.parent.name, file
