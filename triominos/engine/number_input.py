"""Reads points and racks as people type them."""

import re
from collections.abc import Sequence

from triominos.engine.errors import NotationError, excerpt
from triominos.engine.notation import tidy
from triominos.engine.pad.written import RackLeft
from triominos.engine.settings import check_whole
from triominos.engine.tiles import TileSet, as_tiles, rack_value
from triominos.words import Phrase

MAX_LENGTH = 40


def read_points(text: str, units: Sequence[str] = (), minus: Sequence[str] = ()) -> int | None:
    """None if it is anything but one whole number, with or without a sign and a unit."""
    if len(text.strip()) > MAX_LENGTH:
        return None
    signs = "|".join(map(re.escape, ["+", "-", *minus]))
    unit = "|".join(map(re.escape, units))
    found = re.fullmatch(
        rf"=? ?({signs})? ?([0-9]{{1,9}}) ?(?:{unit})?[.!]?", tidy(text.strip()).lower()
    )
    if not found:
        return None
    return int(found[2]) if found[1] in (None, "+") else -int(found[2])


def most_worth(size: int, tile_set: TileSet) -> int:
    """The most that a rack of this many tiles can be worth."""
    return sum(sorted((tile.value for tile in tile_set.tiles), reverse=True)[:size])


def read_rack(text: str, size: int, tile_set: TileSet, units: Sequence[str] = ()) -> RackLeft:
    """A rack from its value, several values such as 9 + 8, or its tiles.

    "123" could be a value or a tile, so `size`, the scorekeeper's count, has to decide.
    """
    joined = re.sub(r"(?<=[0-9]) ?([-./]) ?(?=[0-9])", r"\1", tidy(text).lower())
    parts = [part for part in re.split("[ +,;]", joined.strip("=.!")) if part not in ("", *units)]
    if not parts:
        raise NotationError("no_rack")
    a_tile = rf"([{tile_set.numbers[0]}-{tile_set.numbers[-1]}]{{3}}|.[-./].[-./].)\*?"
    tiles = [part for part in parts if re.fullmatch(a_tile, part)]
    bare = [part for part in tiles if part.isdigit() and not part.startswith("0")]
    if parts == bare[:1] and size > 1:
        if int(bare[0]) > most_worth(size, tile_set):
            raise NotationError("value_or_tile", text=excerpt(text))
        return RackLeft(int(bare[0]), size)
    if tiles == parts:
        return RackLeft(rack_value(as_tiles(tiles, tile_set)), len(tiles))
    if bare:
        raise NotationError("value_or_tile", text=excerpt(text))
    values = [read_points(part, units) for part in parts if part not in tiles]
    if any(value is None or value < 0 for value in values):
        raise NotationError("unreadable_rack", text=excerpt(text))
    value = rack_value(as_tiles(tiles, tile_set)) + sum(value or 0 for value in values)
    return RackLeft(
        check_whole(Phrase("pad.rack_value"), value, 0, rack_value(tile_set.tiles)), size
    )
