"""The 56 tiles, and a tile laid on a cell."""

from collections.abc import Iterable
from itertools import combinations_with_replacement, product
from typing import NamedTuple, Self

from triominos.engine import notation
from triominos.engine.grid import Cell
from triominos.engine.notation import Corners

NUMBERS = range(6)


class Tile(tuple[int, int, int]):
    """Three numbers that ascend clockwise. `Tile(4, 4, 1)` and `Tile(1, 4, 4)` are one tile."""

    __slots__ = ()

    def __new__(cls, a: int, b: int, c: int) -> Self:
        return super().__new__(cls, sorted(notation.checked_corners(a, b, c)))

    def __getnewargs__(self) -> Corners:
        return self[0], self[1], self[2]

    @classmethod
    def parse(cls, text: str) -> "Tile":
        return _NAMED[notation.read_tile(text)]

    @property
    def value(self) -> int:
        return sum(self)

    @property
    def is_triple(self) -> bool:
        return self[0] == self[2]

    @property
    def turns(self) -> tuple[Corners, ...]:
        """The different ways it can lie in one cell."""
        a, b, c = self
        return ((a, b, c),) if a == c else ((a, b, c), (c, a, b), (b, c, a))

    def __str__(self) -> str:
        return "{}-{}-{}".format(*self)

    def __repr__(self) -> str:
        return f"Tile.parse('{self}')"


TILES = tuple(Tile(*numbers) for numbers in combinations_with_replacement(NUMBERS, 3))
MAX_VALUE = max(tile.value for tile in TILES)

_NAMED = {(a, b, c): Tile(a, b, c) for a, b, c in product(NUMBERS, repeat=3)}
_REAL_TURNS = frozenset(corners for tile in TILES for corners in tile.turns)


class Placement(NamedTuple):
    """A tile on a cell, its corners clockwise from the apex."""

    cell: Cell
    corners: Corners

    @classmethod
    def parse(cls, text: str) -> "Placement":
        return cls(*notation.read_placement(text))

    @property
    def tile(self) -> Tile:
        return _NAMED[self.corners]

    @property
    def mirrored(self) -> bool:
        """Whether the numbers run the wrong way round, as on no real tile."""
        return self.corners not in _REAL_TURNS

    def __str__(self) -> str:
        return "{}:{}-{}-{}".format(self.cell, *self.corners)

    def __repr__(self) -> str:
        return f"Placement.parse('{self}')"


Tiles = str | Iterable[Tile | str]
Placements = str | Iterable[Placement | str]


def as_tile(tile: Tile | str) -> Tile:
    return tile if isinstance(tile, Tile) else Tile.parse(tile)


def as_tiles(tiles: Tiles) -> list[Tile]:
    if isinstance(tiles, Tile):
        return [tiles]
    if isinstance(tiles, str):
        return [_NAMED[corners] for corners in notation.read_tiles(tiles)]
    return [as_tile(tile) for tile in tiles]


def as_placement(placement: Placement | str) -> Placement:
    if not isinstance(placement, Placement):
        return Placement.parse(placement)
    if placement.corners not in _NAMED:
        notation.checked_corners(*placement.corners)
    return placement


def as_placements(placements: Placements) -> list[Placement]:
    if isinstance(placements, str):
        return [Placement(*found) for found in notation.read_placements(placements)]
    return [as_placement(placement) for placement in placements]


def spaced(things: Iterable[object]) -> str:
    """The notation for several tiles or placements."""
    return " ".join(map(str, things))


def rack_value(tiles: Iterable[Tile]) -> int:
    return sum(map(sum, tiles))
