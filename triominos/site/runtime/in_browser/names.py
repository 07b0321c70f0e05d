"""Which names a cell takes and gives, and from that, which earlier cells it needs."""

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple

ANY_NAME = "*"

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_SCOPES = (*_DEFINITIONS, *_COMPREHENSIONS, ast.Lambda)
_BRANCHES = (ast.If, ast.While, ast.Try, ast.Match)


class Names(NamedTuple):
    takes: set[str]
    gives: set[str]


def names_in(code: str) -> Names:
    """A cell that changes something in place, as `rack.append(tile)` does, takes and gives it."""
    names = Names(set(), set())
    try:
        statements = ast.parse(code).body
    except (SyntaxError, ValueError):
        return names
    for statement in statements:
        takes, gives = _read(statement), set(_bound(statement))
        if isinstance(statement, ast.For):
            takes -= set(_bound(statement.target)) - _read(statement.iter)
        if isinstance(statement, (ast.AugAssign, *_BRANCHES)):
            takes |= gives
        # A last expression is there to be shown, like `page.show(...)`.
        if statement is not statements[-1] or not isinstance(statement, ast.Expr):
            gives |= set(_changed(statement))
        if _sets_language(statement):
            gives.add(ANY_NAME)  # so that every later cell needs this one
        names.takes.update(takes - names.gives)
        names.gives.update(gives)
    return names


def needed(cells: Sequence[Names]) -> list[int]:
    """The earlier cells that the last one cannot do without, in order."""
    earlier = range(len(cells) - 1)
    found = {index for index in earlier if ANY_NAME in cells[index].gives}
    waiting = [len(earlier), *found]
    while waiting:
        taker = waiting.pop()
        for name in cells[taker].takes:
            givers = [index for index in earlier if name in cells[index].gives]
            # A function may use a name that only a later cell gives.
            before = [index for index in givers if index < taker] or givers
            if before and before[-1] not in found:
                found.add(before[-1])
                waiting.append(before[-1])
    return sorted(found)


def _sets_language(statement: ast.AST) -> bool:
    calls = (node for node in _in_scope(statement) if isinstance(node, ast.Call))
    return any(ast.unparse(call.func).endswith("set_language") for call in calls)


def _read(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Name):
        return set() if isinstance(node.ctx, ast.Store) else {node.id}
    children = list(ast.iter_child_nodes(node))
    read = {name for child in children for name in _read(child)}
    if isinstance(node, (ast.FunctionDef, ast.Lambda)):
        # Defaults are read outside the function, as in `def best(rack=rack)`.
        return (read - {name for child in children for name in _bound(child)}) | _read(node.args)
    if isinstance(node, _COMPREHENSIONS):
        return read - {name for loop in node.generators for name in _bound(loop.target)}
    return read


def _in_scope(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if not isinstance(node, _SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from _in_scope(child)


def _bound(statement: ast.AST) -> Iterator[str]:
    for node in _in_scope(statement):
        match node:
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                yield name
            case ast.alias():
                yield node.asname or node.name.partition(".")[0]
            case _ if isinstance(node, _DEFINITIONS):
                yield node.name


def _changed(statement: ast.AST) -> Iterator[str]:
    for node in _in_scope(statement):
        match node:
            case (
                ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=name))))
                | ast.Attribute(value=ast.Name(id=name), ctx=ast.Store())
                | ast.Subscript(value=ast.Name(id=name), ctx=ast.Store())
            ):
                yield name
