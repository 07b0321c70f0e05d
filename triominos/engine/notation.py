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
    "tile": re.compile(rf"{_CORNERS}( ?\*)?"),
    "placement": re.compile(rf"{_CELL} ?: ?{_CORNERS}"),
}


def tidy(text: str) -> str:
    """One kind of dash, one kind of digit and single spaces."""
    if not isinstance(text, str):
        raise NotationError("not_text", text=excerpt(text))
    if len(text) > MAX_LENGTH:
        raise NotationError("too_long", limit=MAX_LENGTH)
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).split())


def _scan(kind: str, text: str) -> Iterator[re.Match[str]]:
    rest = tidy(text).strip(" ,;")
    while rest:
        found = _PATTERNS[kind].match(rest)
        if not found:
            raise NotationError(f"unreadable_{kind}", text=excerpt(rest))
        yield found
        rest = rest[found.end() :].lstrip(" ,;")


def _only(kind: str, text: str) -> re.Match[str]:
    found = _PATTERNS[kind].fullmatch(tidy(text))
    if not found:
        raise NotationError(f"unreadable_{kind}", text=excerpt(text))
    return found


def _cell(found: re.Match[str]) -> Cell:
    return Cell(int(found[1].replace(" ", "")), int(found[2].replace(" ", "")))


def _tile(found: re.Match[str]) -> tuple[Corners, bool]:
    return (int(found[1]), int(found[2]), int(found[3])), bool(found[4])


def _placement(found: re.Match[str]) -> tuple[Cell, Corners]:
    return _cell(found), (int(found[3]), int(found[4]), int(found[5]))


def read_cell(text: str) -> Cell:
    return _cell(_only("cell", text))


def read_tile(text: str) -> tuple[Corners, bool]:
    """Its numbers, and whether it has the star of a mirror twin."""
    return _tile(_only("tile", text))


def read_tiles(text: str) -> list[tuple[Corners, bool]]:
    return list(map(_tile, _scan("tile", text)))


def read_placement(text: str) -> tuple[Cell, Corners]:
    return _placement(_only("placement", text))


def read_placements(text: str) -> list[tuple[Cell, Corners]]:
    return list(map(_placement, _scan("placement", text)))
