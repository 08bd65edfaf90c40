"""Every program that differs from a given one in one comparison, constant, operator, name or branch."""
import ast
import copy

COMPARISONS = [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq]
OPERATORS = [ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod]
NAMES = ["sx", "sy", "tx", "ty"]


def changes(node):
    """Yields (field, new value)."""
    if isinstance(node, ast.Compare):
        yield from (("ops", [op()]) for op in COMPARISONS if not isinstance(node.ops[0], op))
    elif isinstance(node, (ast.BinOp, ast.AugAssign)):
        yield from (("op", op()) for op in OPERATORS if not isinstance(node.op, op))
    elif isinstance(node, ast.BoolOp):
        yield "op", ast.Or() if isinstance(node.op, ast.And) else ast.And()
        yield from (("values", [value, value]) for value in node.values)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (("value", node.value + step) for step in (-1, 1))
    elif isinstance(node, ast.Name) and node.id in NAMES:
        yield from (("id", name) for name in NAMES if name != node.id)
    elif isinstance(node, (ast.If, ast.While)):
        yield from (("test", ast.Constant(truth)) for truth in (True, False))
        yield "body", [ast.Pass()]


def mutants(source):
    """Yields (the changed line, the whole mutant)."""
    tree = ast.parse(source)
    original = ast.unparse(tree).splitlines()
    for index, node in enumerate(ast.walk(tree)):
        for field, value in changes(node):
            mutant = copy.deepcopy(tree)
            setattr(list(ast.walk(mutant))[index], field, value)
            text = ast.unparse(mutant)
            old, new = next(pair for pair in zip(original, text.splitlines()) if pair[0] != pair[1])
            yield f"{old.strip()}  ->  {new.strip()}", text
