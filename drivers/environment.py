"""Reads a Python solution, and gives it the names that LeetCode provides, as Python 3 or as Python 2."""
import __future__
import ast
import builtins
import importlib
import linecache
import re
import sys
from types import ModuleType
from typing import Any, Callable, Dict, List, NamedTuple

FILE = "judged.py"
# LeetCode offers these by name and star-imported. A later one wins, and the built-ins win.
STARRED = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json fractions""".split()
NAMED = "array decimal os queue time".split()
SORTED_CONTAINERS = ("SortedList", "SortedKeyList", "SortedDict", "SortedSet", "sortedcontainers")

SOLVER_NAMES = ("minMoves", "min_moves", "MinMoves")
SOLVER_HEADING = re.compile(rf"\bdef\s+({'|'.join(SOLVER_NAMES)})\b")

Names = Dict[str, Any]


class Source(NamedTuple):
    text: str
    python2: bool = False
    is_notebook: bool = False  # then a form feed ends each cell


class CannotJudge(Exception):
    """Something other than the solution is at fault."""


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


def parse_text(text: str, python2: bool) -> ast.Module:
    tree = ast.parse(dedented(text), FILE)
    if python2 and "import division" not in text:
        tree = ast.fix_missing_locations(Python2Division().visit(tree))
    compile(tree, FILE, "exec")  # some errors, such as a stray return, show only now
    return tree


def may_be_ipython(error: SyntaxError, lines: List[str]) -> bool:
    """Within a definition, IPython adds only a few signs to Python."""
    line = lines[(error.lineno or 1) - 1]
    is_in_definition = line.startswith((" ", "\t", "def ", "class "))
    return not is_in_definition or line[(error.offset or 1) - 1:].startswith(("!", "%", "?", "await", "async"))


def parse_cells(source: Source) -> ast.Module:
    """As in a notebook, a cell that cannot be parsed stops no other."""
    tree = ast.Module([], [])
    lines_above = 0
    cells = source.text.split("\f\n")
    solver_cells = [cell for cell in cells if SOLVER_HEADING.search(cell)]
    for cell in cells:
        text = "\n" * lines_above + cell + "\n"
        lines_above += cell.count("\n") + 1
        try:
            tree.body += parse_text(text, source.python2).body
        except SyntaxError as error:
            if cell not in solver_cells[-1:]:
                continue
            if may_be_ipython(error, text.split("\n")):
                raise CannotJudge(f"line {error.lineno}, in its solver's cell, is no plain Python: {error.msg}")
            raise
    return tree


def parse(source: Source) -> ast.Module:
    # Tracebacks quote from here.
    linecache.cache[FILE] = (0, None, [line + "\n" for line in source.text.split("\n")], FILE)
    return parse_cells(source) if source.is_notebook else parse_text(source.text, source.python2)


def new_module(name: str, source: Source) -> Names:
    module = sys.modules[name] = ModuleType(name)
    vars(module).update(implicit_names(source.text), __file__=FILE, **(python2_names() if source.python2 else {}))
    return vars(module)


def execute(statement: ast.stmt, names: Names) -> None:
    exec(compile(ast.Module([statement], []), FILE, "exec", __future__.annotations.compiler_flag), names)
