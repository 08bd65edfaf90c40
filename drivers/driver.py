"""Runs judged.py, or with the argument `compile` only checks its syntax. See README.md."""
import importlib.util
import io
import os
import sys
from importlib.machinery import ModuleSpec
from typing import Optional, Sequence

from environment import FILE, CannotJudge, Source, execute, new_module, parse
from load_solver import load_solver
from recorder import install_recorder
from ruling import ruling_on


def say(descriptor: int, message: str) -> None:
    os.write(descriptor, f"\n\x1e\x1f{message}\n".encode(errors="replace"))


def serve(source: Source) -> None:
    sys.stdout = sys.stderr = io.TextIOWrapper(io.FileIO(1, "w"), errors="replace", write_through=True)
    install_recorder(lambda mark: say(4, "#" + mark))
    solve = load_solver(source, os.environ["OWNER"], os.environ["ENTRY"])
    say(4, "ready")
    for line in open(3, "rb"):
        sx, sy, tx, ty = line.split()
        say(4, "=" + solve(int(sx), int(sy), int(tx), int(ty)))


def run_program(source: Source) -> None:
    names = new_module("__main__", source)
    for statement in parse(source).body:
        execute(statement, names)


class OwnModules:
    """Finds the modules beside the solution. Python's own finder must list a folder, which the sandbox may refuse."""

    def find_spec(self, name: str, path: Optional[Sequence[str]], target: object = None) -> Optional[ModuleSpec]:
        for folder in path or [os.environ["SOURCE_FOLDER"]]:
            place = os.path.join(folder, name.rpartition(".")[2])
            for file in (os.path.join(place, "__init__.py"), place + ".py"):
                # A module with the name of the solution's own file is another one, from the author's project.
                if os.path.isfile(file) and os.path.realpath(file) != os.path.realpath(os.environ["SOURCE_FILE"]):
                    return importlib.util.spec_from_file_location(name, file)
            if os.path.isdir(place):
                package = ModuleSpec(name, None)
                package.submodule_search_locations = [place]
                return package
        return None


def main() -> None:
    with open(os.path.join(os.environ["BUILD_FOLDER"], FILE), encoding="utf-8") as file:
        source = Source(file.read(), os.environ["OLDER_DIALECT"] == "yes", os.environ["NOTEBOOK"] == "yes")
    only_compile = sys.argv[1:] == ["compile"]
    # The solution finds the modules beside it, and none of ours.
    for file_name in os.listdir(sys.path.pop(0)):
        sys.modules.pop(os.path.splitext(file_name)[0], None)
    sys.meta_path.append(OwnModules())
    sys.setrecursionlimit(250_000)
    try:
        if only_compile:
            parse(source)
        else:
            (serve if os.environ["MODE"] == "call" else run_program)(source)
    except Exception as error:
        ruling = ruling_on(error)
        if only_compile:
            # What is no error of the solution's comes up again when it is run.
            sys.exit(0 if isinstance(error, CannotJudge) else ruling.quoted)
        say(2, "cause " + ruling.cause)
        say(2, "advice " + ruling.advice)
        if isinstance(error, OSError):
            say(2, f"errno {error.errno or 0}")
        if ruling.lacks_file:
            say(2, "lacks-file")
        say(2, f"{ruling.verdict}\n{ruling.quoted}")
        sys.exit(1)


main()
