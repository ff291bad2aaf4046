"""The small changes that make a mutant, and putting one into the running code."""

import ast
import gc
from collections import defaultdict
from copy import copy
from types import CodeType, FunctionType
from typing import NamedTuple

_PAIRS = [
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.Eq, ast.NotEq),
    (ast.Is, ast.IsNot),
    (ast.In, ast.NotIn),
    (ast.Add, ast.Sub),
    (ast.Mult, ast.FloorDiv),
    (ast.And, ast.Or),
    ("min", "max"),
    ("any", "all"),
]
_OTHER = dict(_PAIRS) | {second: first for first, second in _PAIRS}


class Edit(NamedTuple):
    function: ast.FunctionDef
    old: ast.AST
    new: ast.AST
    lines: range
    """Of the statement that holds it."""

    def __str__(self):
        old, new = (ast.unparse(node).partition("\n")[0][:90] for node in (self.old, self.new))
        return f"{self.old.lineno}: {old}  ->  {new}"


def edits_of(module):
    """Within functions and methods. A module's constants are used before an edit could be made."""
    classes = [node for node in module.body if isinstance(node, ast.ClassDef)]
    for scope in (module, *classes):
        for function in (node for node in scope.body if isinstance(node, ast.FunctionDef)):
            for statement in function.body:
                yield from _edits_within(function, statement, statement)


def _edits_within(function, statement, node):
    statement = node if isinstance(node, ast.stmt) else statement
    for new in _replacements(node):
        yield Edit(function, node, new, range(statement.lineno, statement.end_lineno + 1))
    for child in ast.iter_child_nodes(node):
        yield from _edits_within(function, statement, child)


def _replacements(node):
    match node:
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                yield _but(node, ops=[*ops[:at], _OTHER[type(op)](), *ops[at + 1 :]])
        case ast.BinOp(op=op) | ast.BoolOp(op=op) if type(op) in _OTHER:
            yield _but(node, op=_OTHER[type(op)]())
        case ast.AugAssign(op=op) if type(op) in _OTHER:
            yield _but(node, op=_OTHER[type(op)]())
        case ast.Name(id=name) if name in _OTHER:
            yield _but(node, id=_OTHER[name])
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.Constant(value=bool(truth)):
            yield _but(node, value=not truth)
        case ast.Constant(value=int(number)):
            yield _but(node, value=number + 1)
        case ast.IfExp():
            yield _but(node, body=node.orelse, orelse=node.body)
        case ast.Expr(value=ast.Call()) | ast.Raise() | ast.Delete() | ast.Break() | ast.Continue():
            yield ast.copy_location(ast.Pass(), node)
        case ast.Assign(targets=[ast.Attribute() | ast.Subscript(), *_]):
            yield ast.copy_location(ast.Pass(), node)


def _but(node, **fields):
    changed = copy(node)
    vars(changed).update(fields)
    return changed


def functions_by_place():
    found = defaultdict(list)
    for each in gc.get_objects():
        if type(each) is FunctionType:
            found[_place_of(each.__code__)].append(each)
    return found


def install(path, module, edit, functions):
    """Swapping the function's code gives the mutant to every name and wrapper for it."""

    class Editor(ast.NodeTransformer):
        def visit(self, node):
            return edit.new if node is edit.old else self.generic_visit(node)

    first = min(node.lineno for node in (edit.function, *edit.function.decorator_list))
    for code in _codes_within(compile(Editor().visit(module), str(path), "exec")):
        # Inner functions too: a decorator has made its own before any test runs.
        if first <= code.co_firstlineno <= edit.function.end_lineno and code.co_name[0] != "<":
            for function in functions.get(_place_of(code), []):
                function.__code__ = code


def _place_of(code):
    return code.co_filename, code.co_name, code.co_firstlineno


def _codes_within(code):
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from _codes_within(inner)
