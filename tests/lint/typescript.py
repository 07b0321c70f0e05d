"""Writes `triominos/boundary.py` as TypeScript, so that `tsc` holds the front end to it."""

import json
from types import NoneType, UnionType
from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

from triominos import boundary
from triominos.sources import FRONTEND
from triominos.words import catalogue

FILE = FRONTEND / "common" / "boundary.d.ts"
SIMPLE = {str: "string", int: "number", bool: "boolean", NoneType: "null", Any: "unknown"}


def _type(hint):
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    inner = list(map(_type, parts))
    if origin is UnionType:
        return " | ".join(inner)
    if origin is tuple:
        return f"[{', '.join(inner)}]"
    if origin:
        return f"{ {list: 'Array', dict: 'Record'}[origin] }<{', '.join(inner)}>"
    return hint.__name__ if is_typeddict(hint) else SIMPLE[hint]


def _interface(kind):
    fields = (
        f"  {name}{'?' if name in kind.__optional_keys__ else ''}: {_type(hint)};\n"
        for name, hint in get_type_hints(kind).items()
    )
    return f"export interface {kind.__name__} {{\n{''.join(fields)}}}\n"


def declarations():
    parts = ["// Written from triominos/boundary.py and words/en/shell.toml by `make refresh`.\n"]
    for name, value in vars(boundary).items():
        if is_typeddict(value):
            parts.append(_interface(value))
        elif get_origin(value) is Literal:
            parts.append(f"export type {name} = {_type(value)};\n")
    keys = (key.removeprefix("shell.") for key in catalogue("en") if key.startswith("shell."))
    parts.append("export type MessageKey =" + "".join(f'\n  | "{key}"' for key in keys) + ";\n")
    return "\n".join(parts)
