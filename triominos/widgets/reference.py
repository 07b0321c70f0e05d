"""Reads the API reference from the signatures and docstrings of the public names."""

from collections.abc import Iterable
from enum import EnumType
from importlib import import_module
from inspect import Signature, getdoc, isfunction, ismethod, signature
from typing import Any

from triominos.activities.learn.reference import Documented, Reference
from triominos.engine.rules import SETTINGS, Rules

# The attributes that docs/python.md promises. A class has others, for the package's own use.
MEMBERS = {
    "Board": "parse placements judge place plot",
    "Game": "next_round rounds totals last_round over winners rules plot",
    "Placement": "parse tile",
    "Round": "deal placements place can_draw draw can_pass pass_turn move moves seat scores ledger "
    "end first_out board racks pool draws rules sight copy as_dealt plot",
    "Rules": "preset changed house_rules tiles",
    "Tile": "parse value is_triple turns",
    "TriominosError": "explain",
    "Verdict": "legal points",
    "BoardEditor": "board",
    "BoardWidget": "board points verdict place undo reset",
    "ExerciseWidget": "score stars",
    "PlayWidget": "game",
}
# Their constructors are for the package's own use.
_NOT_CALLED = ("Board", "Placement", "Verdict", "MatchResult", "Sight")


def reference(module: str, *, language: str) -> Reference:
    public = import_module(module)
    found = {name: getattr(public, name) for name in sorted(public.__all__, key=str.lower)}
    names = [_documented(name, value) for name, value in found.items() if callable(value)]
    return Reference(names, language=language)


def _documented(name: str, value: Any) -> Documented:
    docstring = getdoc(value) or ""
    if isinstance(value, EnumType):
        return Documented(name, docstring + _listed(value))
    if value is Rules:
        docstring += _listed(SETTINGS)
    members = tuple(_member(value, member) for member in MEMBERS.get(name, "").split())
    if name in _NOT_CALLED or (isinstance(value, type) and issubclass(value, Exception)):
        return Documented(name, docstring, members)
    return Documented(
        name + _parameters(value if isfunction(value) else _maker(value)), docstring, members
    )


def _listed(names: Iterable[object]) -> str:
    return "\n\n" + ", ".join(f"`{name}`" for name in names)


def _maker(kind: type) -> Any:
    """A widget's `__new__` takes anything, and a tuple has no `__init__` of its own."""
    return kind.__new__ if issubclass(kind, tuple) else kind.__init__


def _member(owner: type, name: str) -> Documented:
    value = getattr(owner, name)
    called = _parameters(value) if isfunction(value) or ismethod(value) else ""
    # An observable attribute keeps its description as `help`.
    return Documented(f".{name}{called}", getattr(value, "help", None) or getdoc(value) or "")


def _parameters(function: Any) -> str:
    """Without the types, which an editor shows better than a phone can."""
    parameters = signature(function).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if p.name not in ("self", "cls")]
    return str(Signature(bare)).replace("Rules.preset('goliath')", "'goliath'")
