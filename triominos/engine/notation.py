"""Reads tiles, cells and placements as people type them."""

import re
import unicodedata
from collections.abc import Iterator

from triominos.engine.errors import NotationError, excerpt
from triominos.engine.grid import Cell

Corners = tuple[int, int, int]

MAX_LENGTH = 10_000

_PLAIN = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-") | dict.fromkeys("\ufeff\u200b", ""))
_CELL = r"([-+]? ?[0-9]{1,9}) ?, ?([-+]? ?[0-9]{1,9})"
_CORNERS = r"([0-9]) ?[-,./]? ?([0-9]) ?[-,./]? ?([0-9])(?![0-9])"
_PATTERNS = {
    "cell": re.compile(_CELL),
    "tile": re.compile(_CORNERS),
    "placement": re.compile(rf"{_CELL} ?: ?{_CORNERS}"),
}


def tidy(text: str) -> str:
    """One kind of dash, one kind of digit and single spaces."""
    if not isinstance(text, str):
        raise NotationError("not_text", text=excerpt(text))
    if len(text) > MAX_LENGTH:
        raise NotationError("too_long", limit=MAX_LENGTH)
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).split())


def _scan(kind: str, text: str) -> Iterator[list[int]]:
    rest = tidy(text).strip(" ,;")
    while rest:
        found = _PATTERNS[kind].match(rest)
        if not found:
            raise NotationError(f"unreadable_{kind}", text=excerpt(rest))
        yield [int(group.replace(" ", "")) for group in found.groups()]
        rest = rest[found.end() :].lstrip(" ,;")


def _only(kind: str, text: str) -> list[int]:
    found = _PATTERNS[kind].fullmatch(tidy(text))
    if not found:
        raise NotationError(f"unreadable_{kind}", text=excerpt(text))
    return [int(group.replace(" ", "")) for group in found.groups()]


def checked_corners(a: int, b: int, c: int) -> Corners:
    if not all(type(n) is int and 0 <= n <= 5 for n in (a, b, c)):
        raise NotationError("no_such_number", text=excerpt(f"{a}-{b}-{c}"))
    return a, b, c


def read_cell(text: str) -> Cell:
    return Cell(*_only("cell", text))


def read_tile(text: str) -> Corners:
    return checked_corners(*_only("tile", text))


def read_tiles(text: str) -> list[Corners]:
    return [checked_corners(*found) for found in _scan("tile", text)]


def read_placement(text: str) -> tuple[Cell, Corners]:
    row, col, *corners = _only("placement", text)
    return Cell(row, col), checked_corners(*corners)


def read_placements(text: str) -> list[tuple[Cell, Corners]]:
    return [
        (Cell(row, col), checked_corners(*corners))
        for row, col, *corners in _scan("placement", text)
    ]
