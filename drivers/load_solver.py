"""Loads a Python solution as LeetCode would, for the command and for the page."""
import __future__
import ast
import builtins
import collections
import functools
import importlib
import io
import re
import sys
import traceback
from types import ModuleType
from typing import Any, Callable, Dict, List, NamedTuple, NoReturn, Set

FILE = "judged.py"
SOLVER_NAMES = ("minMoves", "min_moves", "MinMoves")
# LeetCode offers these by name and star-imported. A later one wins, and the built-ins win.
STARRED = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json fractions""".split()
NAMED = "array decimal os queue time".split()
SORTED_CONTAINERS = ("SortedList", "SortedKeyList", "SortedDict", "SortedSet", "sortedcontainers")
PYTHON2_METHODS = ("has_key", "iteritems", "iterkeys", "itervalues")
# LeetCode's Python may be newer than this one. These came with the version that stands before them.
NEWER_NAMES = {
    (3, 10): "pairwise bit_count",
    (3, 11): "cbrt exp2 Self",
    (3, 12): "batched sumprod is_integer override",
    (3, 13): "fma TypeIs",
    (3, 14): "heapify_max heappush_max heappop_max heapreplace_max heappushpop_max Placeholder",
}
TEST_FRAMEWORKS = ("pytest", "hypothesis", "parameterized")
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)

Names = Dict[str, Any]


class Ruling(NamedTuple):
    """As in src/check/judge/verdict.hpp."""
    verdict: str
    quoted: str = ""
    cause: str = ""
    advice: str = ""
    lacks_file: bool = False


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


def dedented(source: str) -> str:
    """Without the margin of its first line of code, as it may have been copied out of a class or a list."""
    first = re.search(r"^([ \t]*)[^\s#]", source, re.MULTILINE)
    return re.sub(f"(?m)^{first[1]}", "", source) if first else source


def parse(source: str, python2: bool) -> ast.Module:
    tree = ast.parse(dedented(source), FILE)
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


def own_run_of(tree: ast.Module) -> List[ast.stmt]:
    """The statements that wait for input, or that call the solver and touch no table that it reads."""
    solver_names = ways_to_the_solver(tree)
    tables = outer_names(tree, {*SOLVER_NAMES, "__init__"}, set()) & names_in(tree, ast.Store)

    def is_own_run(statement: ast.stmt) -> bool:
        if any(isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.Lambda)) for node in ast.walk(statement)):
            return False
        used = outer_names(tree, names_in(statement), set(SOLVER_NAMES))
        return reads_input(statement) or bool(called_in(statement) & solver_names and not used & tables)

    return list(filter(is_own_run, tree.body))


def run_definitions(tree: ast.Module, names: Names) -> Set[str]:
    """Runs a file without its own tests and input loop. Returns the names that those would have set."""
    own_run = own_run_of(tree)
    solver_names = ways_to_the_solver(tree)
    skipped: List[ast.stmt] = []
    for statement in tree.body:
        if statement in own_run:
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
        unset = run_definitions(parse(source, python2), names)
    finally:
        sys.stdin = stdin
    solve = solver_in(names, owner, entry)

    def answer(*query: int) -> str:
        try:
            return text_of(solve(*query))
        except NameError as error:
            if getattr(error, "name", None) not in unset or isinstance(error, UnboundLocalError):
                raise
            raise CannotJudge(f"it needs a variable that only its own tests or input loop would set: {error}")

    return answer


def text_of(answer: object) -> str:
    if type(answer) is int:
        return str(answer)
    if isinstance(answer, float) and answer.is_integer():
        return str(int(answer))
    return " ".join((repr(answer) if isinstance(answer, str) else str(answer)).splitlines()) or "''"


def last_frames(error: BaseException, count: int) -> traceback.StackSummary:
    """extract_tb's own limit looks at every frame, which is so slow that an endless recursion would be a timeout."""
    last_links = collections.deque([error.__traceback__], count)
    while last_links[-1] and last_links[-1].tb_next:
        last_links.append(last_links[-1].tb_next)
    return traceback.extract_tb(last_links[0], count)


def ruling_on(error: BaseException) -> Ruling:
    """For an exception that ended the solution."""
    frames = [frame for frame in last_frames(error, 12) if frame.filename == FILE]
    quoted = "".join(traceback.format_list(frames) + traceback.format_exception_only(type(error), error)).rstrip()
    missing = getattr(error, "name", None)
    if isinstance(error, CannotJudge):
        return Ruling("not-judged", cause=str(error))
    if isinstance(error, (NameError, ImportError)) and missing in SORTED_CONTAINERS:
        return Ruling("not-judged", quoted, "it needs sortedcontainers, which LeetCode provides and this Python lacks",
                      "Debian's package is python3-sortedcontainers")
    if isinstance(error, AttributeError) and missing in PYTHON2_METHODS:
        return Ruling("not-judged", quoted, f"it needs Python 2, whose {missing} is gone from Python 3")
    newer = {name for version, added in NEWER_NAMES.items() if sys.version_info < version for name in added.split()}
    wanted = set(re.findall(r"'(\w+)'", str(error)))
    if isinstance(error, (NameError, AttributeError, ImportError)) and wanted & newer:
        return Ruling("not-judged", quoted, "it needs a newer Python, as on LeetCode",
                      "conda-forge's package is python")
    if isinstance(error, ImportError) and (isinstance(error, ModuleNotFoundError) or missing not in STARRED):
        return Ruling("not-judged", quoted, f"it imports {missing or 'a package'}",
                      "install that, or put it beside the solution", lacks_file=True)
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return Ruling("compile-error", quoted)
    return Ruling("memory-limit" if isinstance(error, MemoryError) else "crash", quoted)
