"""Loads a Python file without running its own tests and its own input loop."""
import ast
import importlib
import io
import re
import symtable
import sys
from typing import List, NoReturn, Set

from environment import FILE, SOLVER_NAMES, CannotJudge, Names, Source, execute, parse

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


def names_bound_by(tree: ast.AST) -> Set[str]:
    imported = {(node.asname or node.name).split(".")[0] for node in ast.walk(tree) if isinstance(node, ast.alias)}
    defined = {node.name for node in ast.walk(tree) if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
    return names_in(tree, ast.Store) | imported | defined


def globals_of(scope: symtable.SymbolTable, functions: Set[str], is_within: bool = False) -> Set[str]:
    """The global names that these functions use, and not their own variables of the same names."""
    is_within = is_within or scope.get_name() in functions
    found = {symbol.get_name() for symbol in scope.get_symbols() if is_within and symbol.is_global()}
    return found.union(*(globals_of(child, functions, is_within) for child in scope.get_children()))


def matters_to_solver(statement: ast.stmt, tree: ast.Module) -> bool:
    """Whether the solver uses a name that the statement binds, or a variable that it may fill."""
    scopes = symtable.symtable(ast.unparse(tree), FILE, "exec")

    def shared_by(functions: Set[str], code: List[ast.AST]) -> Set[str]:
        code += [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and node.name in functions]
        fields = {node.attr for part in code for node in ast.walk(part) if isinstance(node, ast.Attribute)}
        return globals_of(scopes, functions) | {"." + field for field in fields}

    of_solver = shared_by(outer_names(tree, {*SOLVER_NAMES, "__init__"}, set()), [])
    of_statement = shared_by(outer_names(tree, called_in(statement), set()), [statement])
    of_statement |= {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
    variables = {name.lstrip(".") for name in of_solver & of_statement} & names_in(tree, ast.Store)
    return bool(variables or isinstance(statement, DEFINITIONS) and names_bound_by(statement) & of_solver)


def words_not_run(notebook: Source, tree: ast.Module) -> Set[str]:
    """Those of its magics and of the cells that could not be parsed, and IPython's own names."""
    parsed = {line for statement in tree.body for line in range(statement.lineno, (statement.end_lineno or 0) + 1)}
    lines = [line for number, line in enumerate(notebook.text.split("\n"), 1)
             if "# not run: " in line or (number not in parsed and not line.lstrip().startswith("#"))]
    return {"get_ipython", "display", *re.findall(r"\w+", " ".join(lines))}


def run_statement(statement: ast.stmt, names: Names) -> None:
    try:
        execute(statement, names)
    except ModuleNotFoundError as error:
        if error.name not in TEST_FRAMEWORKS:
            raise
        sys.modules[error.name] = importlib.import_module("unittest.mock").MagicMock()
        execute(statement, names)


def run_definitions(source: Source, names: Names) -> Set[str]:
    """Runs a file without its own tests and input loop. Returns the names that those would have set."""
    tree = parse(source)
    own_tests = own_tests_of(tree)
    solver_names = ways_to_the_solver(tree)
    skipped: List[ast.stmt] = []
    for statement in tree.body:
        if statement in own_tests:
            skipped.append(statement)
            continue
        try:
            run_statement(statement, names)
        except (WantsInput, SystemExit):
            skipped.append(statement)
        except Exception as error:
            # It may have failed only because we gave it no arguments, or left out what came before.
            may_be_ours = source.is_notebook or bool(skipped) or mentions(statement, "argv")
            is_definition = isinstance(statement, DEFINITIONS)
            if is_definition and (not source.is_notebook or names_bound_by(statement) & {*SOLVER_NAMES}):
                raise
            is_test = mentions(statement, *solver_names)
            if not is_test and matters_to_solver(statement, tree):
                if may_be_ours and isinstance(error, (NameError, IndexError)):
                    raise CannotJudge(f"its solver needs line {statement.lineno}, which fails here: {error!r}")
                raise
            if not (is_test or may_be_ours or isinstance(error, (AssertionError, OSError))):
                raise
            skipped.append(statement)
    unset = names_bound_by(ast.Module(skipped, []))
    return unset | words_not_run(source, tree) if source.is_notebook else unset
