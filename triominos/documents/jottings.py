"""Turns that were tapped on the pad before Python was up. docs/formats.md has the format."""

from typing import NamedTuple

from triominos.documents.formats import Format, each, expect, one_of
from triominos.engine.errors import FormatError

JOTTINGS = Format("triominos-jottings", version=2, limit=200_000)
KEYS = ("draws", "draw_more", "figure", "number", "value", "laid", "pool_empty", "pass")


class Tap(NamedTuple):
    key: str
    value: str
    label: str  # as it read on the key


Noted = tuple[tuple[Tap, ...], ...]  # the last turn may be unfinished


class Jottings(NamedTuple):
    starter: str  # a name, if one was tapped
    turns: Noted


def _tap(found: object) -> Tap:
    parts = each("turns", found, str)
    if len(parts) != len(Tap._fields):
        raise FormatError("missing_key", name="turns")
    tap = Tap(one_of("turns", parts[0], KEYS), *parts[1:])
    # In version 1, "Laid a tile" sent a value.
    return Tap("laid", "", tap.label) if tap.key == "value" and tap.label != tap.value else tap


def turns_from(found: object) -> Noted:
    return tuple(tuple(map(_tap, turn)) for turn in each("turns", found, list) if turn)


def read_jottings(text: str) -> Jottings:
    found = JOTTINGS.read(text)
    starter = expect("starter", found.get("starter") or "", str)
    return Jottings(starter, turns_from(found.get("turns")))
