"""An action as it arrives from the page, and its value as the handler wants it."""

import json
import re
from collections.abc import Callable, Sequence
from functools import cache
from inspect import signature
from typing import Any, NamedTuple, TypeVar

from triominos.engine.errors import IllegalAction

T = TypeVar("T")


class Action(NamedTuple):
    name: str
    value: str = ""


class Fields(dict[str, str]):
    """What a form held. A box that was not sent is an empty one."""

    def __missing__(self, name: str) -> str:
        return ""


def stale() -> IllegalAction:
    """For an action that this view does not offer, such as a late tap on the one before."""
    return IllegalAction("stale")


def pick_option(value: T, options: Sequence[T]) -> T:
    """The option that was tapped."""
    if value not in options:
        raise stale()
    return options[options.index(value)]


def _text(value: str) -> str:
    # Half of a character can be typed, but not saved.
    return value.encode(errors="replace").decode()


def whole(value: str) -> int:
    if not re.fullmatch("-?[0-9]{1,9}", value):
        raise stale()
    return int(value)


def read_fields(value: str) -> Fields:
    try:
        found = json.loads(value)
    except (ValueError, RecursionError) as error:
        raise stale() from error
    if not isinstance(found, dict) or not all(isinstance(text, str) for text in found.values()):
        raise stale()
    return Fields({name: _text(text) for name, text in found.items()})


_READERS: dict[object, Callable[[str], Any]] = {
    str: _text,
    int: whole,
    int | None: lambda value: whole(value) if value else None,
    Fields: read_fields,
}


@cache
def _wanted(handler: Callable[..., None]) -> list[object]:
    _self, *parameters = signature(handler).parameters.values()
    return [parameter.annotation for parameter in parameters]


def arguments(handler: Callable[..., None], value: str) -> list[Any]:
    """A handler takes nothing, or one `str`, `int`, `int | None` or `Fields`."""
    return [_READERS[kind](value) for kind in _wanted(handler)]
