"""Loads a Python file without running its own tests and its own input loop."""
import ast
import importlib
import io
import sys
from typing import List, NoReturn, Set

from environment import Names, execute

SOLVER_NAMES = ("minMoves", "min_moves", "MinMoves")
TEST_FRAMEWORKS = ("pytest", "hypothesis", "parameterized")
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class WantsInput(BaseException):
    """Not an Exception, so that an input loop which catches those ends all the same."""


class NoInput(io.StringIO):
    def read(self, *_: object) -> NoReturn:
        raise WantsInput

    readline = readlines = __next__ = read
    buffer = property(lambda self: self)  # type: ignore[assignment]


def mentions(statement: ast.stmt, *names: str) -> bool:
    return any(getattr(node, "id", getattr(node, "attr", "")) in names for node in ast.walk(statement))


def called_in(tree: ast.AST) -> Set[str]:
    functions = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {getattr(function, "id", getattr(function, "attr", "")) for function in functions}


def reads_input(tree: ast.AST) -> bool:
    opened = (node.args[0] for node in ast.walk(tree)
              if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "open" and node.args)
    opens_standard_input = any(isinstance(file, ast.Constant) and file.value == 0 for file in opened)
    return opens_standard_input or bool(called_in(tree) & {"input", "raw_input"})


def ways_to_the_solver(tree: ast.Module) -> Set[str]:
    """The solver's names, and those of the functions that call it, directly or through others."""
    calls = [(node.name, called_in(node)) for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    names = set(SOLVER_NAMES)
    while callers := {name for name, called in calls if called & names} - names:
        names |= callers
    return names


def names_in(tree: ast.AST, context: type = ast.expr_context) -> Set[str]:
    nodes = (node for node in ast.walk(tree) if isinstance(getattr(node, "ctx", None), context))
    return {getattr(node, "id", getattr(node, "attr", "")) for node in nodes} - {""}


def outer_names(tree: ast.Module, start: Set[str], not_entered: Set[str]) -> Set[str]:
    """These names, and all that the functions among them use from outside themselves, at any depth."""
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    functions = [function for function in functions if function.name not in not_entered]
    names = set(start)
    while found := [function for function in functions if function.name in names]:
        functions = [function for function in functions if function not in found]
        for function in found:
            nodes = list(ast.walk(function))
            own = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
            own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
            shared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
            names |= names_in(function) - (own - shared)
    return names


def own_tests_of(tree: ast.Module) -> List[ast.stmt]:
    """The statements that wait for input, or that call the solver and touch no table that it reads."""
    solver_names = ways_to_the_solver(tree)
    tables = outer_names(tree, {*SOLVER_NAMES, "__init__"}, set()) & names_in(tree, ast.Store)

    def is_own_test(statement: ast.stmt) -> bool:
        if any(isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Lambda)) for node in ast.walk(statement)):
            return False
        used = outer_names(tree, names_in(statement), set(SOLVER_NAMES))
        return reads_input(statement) or bool(called_in(statement) & solver_names and not used & tables)

    return list(filter(is_own_test, tree.body))


def run_definitions(tree: ast.Module, names: Names) -> Set[str]:
    """Runs a file without its own tests and input loop. Returns the names that those would have set."""
    own_tests = own_tests_of(tree)
    solver_names = ways_to_the_solver(tree)
    skipped: List[ast.stmt] = []
    for statement in tree.body:
        if statement in own_tests:
            skipped.append(statement)
            continue
        try:
            execute(statement, names)
        except ModuleNotFoundError as error:
            if error.name not in TEST_FRAMEWORKS:
                raise
            sys.modules[error.name] = importlib.import_module("unittest.mock").MagicMock()
            execute(statement, names)
        except BaseException as error:
            is_own_affair = isinstance(error, (WantsInput, SystemExit, AssertionError, OSError))
            is_test = mentions(statement, "argv", *solver_names)
            if isinstance(statement, DEFINITIONS) or not (skipped or is_own_affair or is_test):
                raise
            skipped.append(statement)
    return names_in(ast.Module(skipped, []), ast.Store)
