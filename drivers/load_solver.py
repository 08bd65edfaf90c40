"""Loads a Python solution as LeetCode would, for the command and for the page."""
import __future__
import ast
import builtins
import functools
import importlib
import io
import sys
import textwrap
import traceback
from types import ModuleType
from typing import Any, Callable, Dict, NoReturn, Set, Tuple

FILE = "judged.py"
SOLVER_NAMES = ("minMoves", "min_moves", "MinMoves")
# LeetCode offers these by name and star-imported. A later one wins, and the built-ins win.
STARRED = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json fractions""".split()
NAMED = "array decimal os queue time".split()
SORTED_CONTAINERS = ("SortedList", "SortedKeyList", "SortedDict", "SortedSet", "sortedcontainers")
PYTHON2_METHODS = ("has_key", "iteritems", "iterkeys", "itervalues")
TEST_FRAMEWORKS = ("pytest", "hypothesis", "parameterized")
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)

Names = Dict[str, Any]


class CannotJudge(Exception):
    """Something other than the solution is at fault."""


class WantsInput(BaseException):
    """Not an Exception, so that an input loop which catches those ends all the same."""


class NoInput(io.StringIO):
    def read(self, *_: object) -> NoReturn:
        raise WantsInput

    readline = readlines = __next__ = read
    buffer = property(lambda self: self)  # type: ignore[assignment]


class Python2Division(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return node
        return ast.copy_location(ast.Call(ast.Name("__divide__", ast.Load()), [node.left, node.right], []), node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        if not isinstance(node.op, ast.Div):
            return self.generic_visit(node)
        value = ast.parse(f"{ast.unparse(node.target)} / ({ast.unparse(node.value)})", mode="eval").body
        ast.increment_lineno(value, node.lineno - 1)
        return ast.copy_location(ast.Assign([node.target], self.visit(value)), node)


def python2_names() -> Names:
    def divide(a: Any, b: Any) -> Any:
        return a // b if isinstance(a, int) and isinstance(b, int) else a / b

    def as_list(function: Callable[..., Any]) -> Callable[..., Any]:
        return lambda *arguments: list(function(*arguments))

    setattr(sys, "maxint", sys.maxsize)
    sys.modules["Queue"] = importlib.import_module("queue")
    lists = {name: as_list(getattr(builtins, name)) for name in ("map", "filter", "zip")}
    return {"__divide__": divide, "xrange": range, "long": int, "raw_input": input,
            "cmp": lambda a, b: (a > b) - (a < b), **lists}


def implicit_names(source: str) -> Names:
    names: Names = {}
    for module in STARRED:
        exec(f"from {module} import *", names)
    names.update((module, importlib.import_module(module)) for module in STARRED + NAMED)
    if any(name in source for name in SORTED_CONTAINERS):
        try:
            exec("import sortedcontainers; from sortedcontainers import *", names)
        except ImportError:
            pass  # the solution may define these names itself
    return {name: value for name, value in names.items() if not hasattr(builtins, name)}


def parse(source: str, python2: bool) -> ast.Module:
    tree = ast.parse(textwrap.dedent(source), FILE)  # it may have been copied out of a class or a list
    if python2 and "import division" not in source:
        tree = ast.fix_missing_locations(Python2Division().visit(tree))
    compile(tree, FILE, "exec")  # some errors, such as a stray return, show only now
    return tree


def new_module(name: str, source: str, python2: bool) -> Names:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(implicit_names(source), __file__=FILE, **(python2_names() if python2 else {}))
    return vars(module)


def execute(statement: ast.stmt, names: Names) -> None:
    exec(compile(ast.Module([statement], []), FILE, "exec", __future__.annotations.compiler_flag), names)


def mentions(statement: ast.stmt, *names: str) -> bool:
    return any(getattr(node, "id", getattr(node, "attr", "")) in names for node in ast.walk(statement))


def called_in(tree: ast.AST) -> Set[str]:
    functions = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {getattr(function, "id", getattr(function, "attr", "")) for function in functions}


def ways_to_the_solver(tree: ast.Module) -> Set[str]:
    """The solver's names, and those of the functions that call it, directly or through others."""
    calls = [(node.name, called_in(node)) for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    names = set(SOLVER_NAMES)
    while callers := {name for name, called in calls if called & names} - names:
        names |= callers
    return names


def is_own_run(statement: ast.stmt, solver_names: Set[str]) -> bool:
    """Whether a statement tests the solver or waits for input, and defines nothing."""
    if any(isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Lambda)) for node in ast.walk(statement)):
        return False
    return bool(called_in(statement) & (solver_names | {"input", "raw_input"}))


def run_definitions(tree: ast.Module, names: Names) -> None:
    """Runs a file without its own tests and input loop, or what depends on them."""
    solver_names = ways_to_the_solver(tree)
    has_skipped = False
    for statement in tree.body:
        if is_own_run(statement, solver_names):
            has_skipped = True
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
            if isinstance(statement, DEFINITIONS) or not (has_skipped or is_own_affair or mentions(statement, "argv")):
                raise
            has_skipped = True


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


def load_solver(source: str, owner: str, entry: str, python2: bool) -> Callable[..., str]:
    """Returns a function from a query to the text of its answer."""
    names = new_module("judged", source, python2)
    stdin, sys.stdin = sys.stdin, NoInput()
    try:
        run_definitions(parse(source, python2), names)
    finally:
        sys.stdin = stdin
    solve = solver_in(names, owner, entry)
    return lambda *query: text_of(solve(*query))


def text_of(answer: object) -> str:
    if type(answer) is int:
        return str(answer)
    if isinstance(answer, float) and answer.is_integer():
        return str(int(answer))
    return " ".join((repr(answer) if isinstance(answer, str) else str(answer)).splitlines()) or "''"


def ruling_on(error: BaseException) -> Tuple[str, str]:
    """The verdict and the message for an exception that ended the solution."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__, -12) if frame.filename == FILE]
    message = "".join(traceback.format_list(frames) + traceback.format_exception_only(type(error), error)).rstrip()
    missing = getattr(error, "name", None)
    if isinstance(error, CannotJudge):
        return "not-judged", str(error)
    if isinstance(error, (NameError, ImportError)) and missing in SORTED_CONTAINERS:
        return "not-judged", ("it needs sortedcontainers, which LeetCode provides and this Python lacks; "
                              f"Debian's package is python3-sortedcontainers\n{message}")
    if isinstance(error, AttributeError) and missing in PYTHON2_METHODS:
        return "not-judged", f"it needs Python 2, whose {missing} is gone from Python 3\n{message}"
    if isinstance(error, ImportError) and (isinstance(error, ModuleNotFoundError) or missing not in STARRED):
        advice = "install that, or put it beside the solution"
        return "not-judged", f"it imports {missing or 'a package'}; {advice}\n{message}"
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return "compile-error", message
    return "memory-limit" if isinstance(error, MemoryError) else "crash", message
