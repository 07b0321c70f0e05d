"""Tiles, the sets that they are sold in, and a tile laid on a cell."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import cached_property, singledispatch
from itertools import combinations_with_replacement, permutations, product
from typing import NamedTuple

from triominos.engine import notation
from triominos.engine.errors import NotationError, excerpt, wrong_argument
from triominos.engine.grid import Cell
from triominos.engine.notation import Corners


@singledispatch
def tile_set_of(rules: object) -> "TileSet":
    """The tiles that these rules play with. rules.py comes after this module, and registers."""
    raise wrong_argument("rules", "rules", rules)


class Tile(tuple[int, int, int]):
    """Its numbers clockwise from the lowest. `Tile(4, 4, 1)` and `Tile(1, 4, 4)` are one tile.

    They ascend, except on a mirror twin, which is written with a star: `0-2-1*`.
    """

    __slots__ = ()

    def __new__(cls, a: int, b: int, c: int) -> "Tile":
        return STANDARD.tile((a, b, c))

    def __reduce__(self) -> tuple[Callable[[Corners], "Tile"], tuple[Corners]]:
        return _showing, (self.turns[0],)

    @classmethod
    def parse(cls, text: str, rules: object = None) -> "Tile":
        """Read a tile such as `1-4-4`. Without rules or their name, the numbers run from 0 to 5."""
        tile_set = TileSet.BOTH_WAYS if rules is None else tile_set_of(rules)
        return tile_set.tile(*notation.read_tile(text))

    @property
    def value(self) -> int:
        """The sum of its three numbers."""
        return sum(self)

    @property
    def is_triple(self) -> bool:
        """Whether its three numbers are the same."""
        return self[0] == self[2]

    @property
    def is_twin(self) -> bool:
        return self[1] > self[2]

    @property
    def turns(self) -> tuple[Corners, ...]:
        """The different ways it can lie in one cell."""
        a, b, c = self
        return ((a, b, c),) if a == c else ((a, b, c), (c, a, b), (b, c, a))

    def on(self, cell: Cell) -> list["Placement"]:
        kind = TwinPlacement if self.is_twin else Placement
        return [kind(cell, corners) for corners in self.turns]

    def __str__(self) -> str:
        return "{}-{}-{}".format(*self) + ("*" if self.is_twin else "")

    def __repr__(self) -> str:
        return f"Tile.parse('{self}'{'' if self.is_twin else _rules_needed(self)})"


_ASCENDING = [tuple.__new__(Tile, n) for n in combinations_with_replacement(range(7), 3)]
_TWINS = [tuple.__new__(Tile, (a, c, b)) for a, b, c in _ASCENDING if a < b < c]
_SHOWING = {corners: tile for tile in _ASCENDING + _TWINS for corners in tile.turns}
_NAMED = {(a, b, c): tile for tile in _ASCENDING for a, b, c in permutations(tile)}


def _showing(corners: Corners) -> Tile:
    return _SHOWING[corners]


def _rules_needed(tile: Tile) -> str:
    """The argument that `parse` needs to read this tile, for a `repr`."""
    tile_set = next(tile_set for tile_set in TileSet if tile in _MEMBERS[tile_set])
    return "" if tile_set is STANDARD else f", Rules(tile_set='{tile_set}')"


class Placement(NamedTuple):
    """A tile on a cell, its corners clockwise from the apex."""

    cell: Cell
    corners: Corners

    @classmethod
    def parse(cls, text: str, rules: object = None) -> "Placement":
        """Read a placement such as `0,1:4-4-5`, of the standard tiles or those of the rules."""
        tile_set = STANDARD if rules is None else tile_set_of(rules)
        return tile_set.placement(*notation.read_placement(text))

    @property
    def tile(self) -> Tile:
        """The tile, whichever way round it lies."""
        return _NAMED[self.corners]

    @property
    def mirrored(self) -> bool:
        """Whether the numbers run the wrong way round, as on no tile of its set."""
        return _SHOWING[self.corners] is not self.tile

    def __str__(self) -> str:
        return "{}:{}-{}-{}".format(self.cell, *self.corners)

    def __repr__(self) -> str:
        return f"Placement.parse('{self}'{_rules_needed(self.tile)})"


class TwinPlacement(Placement):
    """In a set that has mirror twins, numbers that run the other way round are the twin."""

    __slots__ = ()

    @property
    def tile(self) -> Tile:
        return _SHOWING[self.corners]


class TileSet(StrEnum):
    STANDARD = "standard"
    BOTH_WAYS = "both-ways"
    ONE_TO_SIX = "one-to-six"
    ZERO_TO_SIX = "zero-to-six"

    @cached_property
    def numbers(self) -> range:
        return {"one-to-six": range(1, 7), "zero-to-six": range(7)}.get(self, range(6))

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        made = _ASCENDING + _TWINS if self is TileSet.BOTH_WAYS else _ASCENDING
        return tuple(sorted(tile for tile in made if set(tile) <= set(self.numbers)))

    @property
    def values(self) -> range:
        return range(3 * min(self.numbers), 3 * max(self.numbers) + 1)

    def tile(self, numbers: Corners, twin: bool = False) -> Tile:
        """The tile with these numbers in any order, or its mirror twin."""
        self._check(numbers)
        a, b, c = _NAMED[numbers]
        tile = _SHOWING[(a, c, b) if twin else (a, b, c)]
        if tile.is_twin and self is not TileSet.BOTH_WAYS:
            raise NotationError("no_twins", tile=tile)
        return tile

    def placement(self, cell: Cell, corners: Corners) -> Placement:
        self._check(corners)
        return self.placement_kinds[corners](cell, corners)

    @cached_property
    def placement_kinds(self) -> dict[tuple[int, ...], type[Placement]]:
        """For every three numbers of this set, in order."""
        twins = {corners for tile in self.tiles if tile.is_twin for corners in tile.turns}
        orders = product(self.numbers, repeat=3)
        return {corners: TwinPlacement if corners in twins else Placement for corners in orders}

    def _check(self, numbers: Corners) -> None:
        if not all(type(number) is int and number in self.numbers for number in numbers):
            text, low, high = (
                excerpt("-".join(map(str, numbers))),
                self.numbers[0],
                self.numbers[-1],
            )
            raise NotationError("no_such_number", text=text, low=low, high=high)


STANDARD = TileSet.STANDARD
TILES = STANDARD.tiles
# The standard tiles come first, so that their masks stay small.
EVERY_TILE = tuple(dict.fromkeys(tile for tile_set in TileSet for tile in tile_set.tiles))
MOST_TILES = max(len(tile_set.tiles) for tile_set in TileSet)

Tiles = str | Iterable[Tile | str]
Placements = str | Iterable[Placement | str]

_MEMBERS = {tile_set: frozenset(tile_set.tiles) for tile_set in TileSet}


def as_tile(tile: Tile | str, tile_set: TileSet = STANDARD) -> Tile:
    if not isinstance(tile, Tile):
        return tile_set.tile(*notation.read_tile(tile))
    return tile if tile in _MEMBERS[tile_set] else tile_set.tile(tile.turns[0], tile.is_twin)


def as_tiles(tiles: Tiles, tile_set: TileSet = STANDARD) -> list[Tile]:
    if isinstance(tiles, str):
        return [tile_set.tile(*found) for found in notation.read_tiles(tiles)]
    if not isinstance(tiles, Iterable):
        raise wrong_argument("tiles", "tiles", tiles)
    members, given = _MEMBERS[tile_set], [tiles] if isinstance(tiles, Tile) else tiles
    return [t if type(t) is Tile and t in members else as_tile(t, tile_set) for t in given]


def as_placement(placement: Placement | str, tile_set: TileSet = STANDARD) -> Placement:
    if not isinstance(placement, Placement):
        return tile_set.placement(*notation.read_placement(placement))
    if type(placement) is tile_set.placement_kinds.get(placement.corners):
        return placement
    return tile_set.placement(*placement)


def as_placements(placements: Placements, tile_set: TileSet = STANDARD) -> list[Placement]:
    if isinstance(placements, str):
        return [tile_set.placement(*found) for found in notation.read_placements(placements)]
    if not isinstance(placements, Iterable):
        raise wrong_argument("board", "board", placements)
    given = [placements] if isinstance(placements, Placement) else placements
    return [as_placement(placement, tile_set) for placement in given]


def spaced(things: Iterable[object]) -> str:
    """The notation for several tiles or placements."""
    return " ".join(map(str, things))


def rack_value(tiles: Iterable[Tile]) -> int:
    return sum(map(sum, tiles))
