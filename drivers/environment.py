"""Reads a Python solution, and gives it the names that LeetCode provides, as Python 3 or as Python 2."""
import __future__
import ast
import builtins
import importlib
import re
import sys
from types import ModuleType
from typing import Any, Callable, Dict

FILE = "judged.py"
# LeetCode offers these by name and star-imported. A later one wins, and the built-ins win.
STARRED = """typing string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json fractions""".split()
NAMED = "array decimal os queue time".split()
SORTED_CONTAINERS = ("SortedList", "SortedKeyList", "SortedDict", "SortedSet", "sortedcontainers")

Names = Dict[str, Any]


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
