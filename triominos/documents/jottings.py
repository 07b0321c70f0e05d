"""Turns that were tapped on the pad before Python was up. docs/formats.md has the format."""

from typing import NamedTuple

from triominos.documents.formats import Format, each, one_of
from triominos.engine.errors import FormatError

JOTTINGS = Format("triominos-jottings", version=1, limit=200_000)
KEYS = ("draws", "draw_more", "figure", "number", "value", "pass")


class Tap(NamedTuple):
    key: str
    value: str
    label: str  # as it read on the key


def _tap(found: object) -> Tap:
    parts = each("turns", found, str)
    if len(parts) != len(Tap._fields):
        raise FormatError("missing_key", name="turns")
    return Tap(one_of("turns", parts[0], KEYS), *parts[1:])


def turns_from(found: object) -> list[list[Tap]]:
    return [list(map(_tap, turn)) for turn in each("turns", found, list)]


def read_jottings(text: str) -> list[list[Tap]]:
    """The last turn may be unfinished."""
    return [turn for turn in turns_from(JOTTINGS.read(text).get("turns")) if turn]
