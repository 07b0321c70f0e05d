"""Reads points and racks as people type them."""

import re
from collections.abc import Sequence

from triominos.engine.errors import NotationError, excerpt
from triominos.engine.notation import tidy
from triominos.engine.rules import check_whole
from triominos.engine.tiles import MAX_VALUE, TILES, as_tiles, rack_value
from triominos.words import Phrase

MAX_LENGTH = 40


def read_points(text: str, units: Sequence[str] = (), minus: Sequence[str] = ()) -> int | None:
    """None if it is anything but one whole number, with or without a sign and a unit."""
    if len(text.strip()) > MAX_LENGTH:
        return None
    signs = "|".join(map(re.escape, ["+", "-", *minus]))
    unit = "|".join(map(re.escape, units))
    found = re.fullmatch(
        rf"=? ?({signs})? ?([0-9]{{1,5}}) ?(?:{unit})?[.!]?", tidy(text.strip()).lower()
    )
    if not found:
        return None
    return int(found[2]) if found[1] in (None, "+") else -int(found[2])


def read_rack(text: str, size: int, units: Sequence[str] = ()) -> tuple[int, int]:
    """A rack's value and size, from its value, a sum such as 9 + 8, or its tiles.

    "123" could be a value or a tile, so `size`, the scorekeeper's count, has to decide.
    """
    parts = [read_points(part, units) for part in tidy(text).strip("+").split("+")]
    if None in parts:
        tiles = as_tiles(text.replace("+", " "))
        if not tiles:
            raise NotationError("unreadable_tile", text="")
        return rack_value(tiles), len(tiles)
    value = sum(part or 0 for part in parts)
    if re.search("[0-5]{3}", text):
        if size == 1 or len(parts) > 1:
            tiles = as_tiles(text.replace("+", " "))
            return rack_value(tiles), len(tiles)
        if not 100 <= value <= size * MAX_VALUE:
            raise NotationError("value_or_tile", text=excerpt(text))
    return check_whole(Phrase("pad.rack_value"), value, 0, rack_value(TILES)), size
