"""The tiles on the table."""

from collections.abc import Iterable, Iterator, KeysView
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from triominos.engine.errors import ImpossiblePosition, wrong_argument
from triominos.engine.figures import Figure, figure_at, shared_sides
from triominos.engine.fitting import BIT, Fits, Needs, fits, mask_of
from triominos.engine.grid import ORIGIN, Cell, Point, cells_round, neighbours, points_of
from triominos.engine.rules import GOLIATH, Rules, RulesLike, as_rules
from triominos.engine.tiles import (
    STANDARD,
    Placement,
    Placements,
    Tile,
    Tiles,
    TileSet,
    as_placement,
    as_placements,
    as_tiles,
    spaced,
)
from triominos.engine.turn import Turn
from triominos.engine.verdict import Clash, Fault, IllegalPlacement, Verdict

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_USUAL_RULES = {tile_set: GOLIATH.changed(tile_set=tile_set) for tile_set in TileSet}
# A named tuple's own constructor is written in Python, and takes twice as long.
_new = tuple.__new__


class Board:
    """An immutable position. `Board()` is the empty table.

    The numbers are kept on the grid's points, and each gap remembers which tiles fit it, so
    that matching is a look-up and laying a tile updates only the cells round it.
    """

    __slots__ = ("_down", "_gaps", "_laid", "_numbers", "tile_set")

    def __init__(self, tile_set: TileSet = STANDARD) -> None:
        if not isinstance(tile_set, TileSet):
            raise wrong_argument("Board(…)", "empty_board", tile_set)
        self.tile_set = tile_set
        self._laid: dict[Cell, Placement] = {}
        self._numbers: dict[Point, int] = {}
        self._gaps: dict[Cell, Fits] = {ORIGIN: fits((None, None, None), tile_set)}
        self._down = 0

    @classmethod
    def parse(cls, placements: Placements, rules: RulesLike = GOLIATH) -> "Board":
        """Read placements in any order, and check that the rules' tiles can lie like that."""
        board = fragment(placements, rules_on(placements, rules).tile_set)
        reached = list(board._laid)[:1]
        for cell in reached:
            reached += [n for n in neighbours(cell) if n in board._laid and n not in reached]
        for placement in board:
            if placement.cell not in reached:
                raise ImpossiblePosition("unconnected", tile=placement.tile)
        return board

    @property
    def cells(self) -> KeysView[Cell]:
        return self._laid.keys()

    @property
    def gaps(self) -> list[Cell]:
        """The free cells that share a side with a tile, in reading order."""
        return sorted(self._gaps)

    def unplayed(self, tiles: Iterable[Tile] | None = None) -> list[Tile]:
        """Those of these tiles, or of the whole set, that are not on the table."""
        tiles = self.tile_set.tiles if tiles is None else tiles
        return [tile for tile in tiles if not BIT[tile] & self._down]

    def fits(self, cell: Cell) -> Fits:
        """The tiles of the set that match at this cell, on the table or not."""
        return fits(self.needs(cell), self.tile_set)

    def needs(self, cell: Cell) -> Needs:
        """The number already lying at each corner of a cell, or None."""
        a, b, c = points_of(cell)
        number = self._numbers.get
        return number(a), number(b), number(c)

    def figure_at(self, cell: Cell) -> Figure:
        """What a tile on this free cell would close."""
        return figure_at(cell, self._laid, self._numbers)

    def placements(self, tiles: Tiles) -> list[Placement]:
        """Every legal placement of these tiles, in reading order. The first tile goes on 0,0."""
        return self._placements(as_tiles(tiles, self.tile_set))

    def _placements(self, tiles: Iterable[Tile]) -> list[Placement]:
        """For tiles that are known to be of this set."""
        held = mask_of(tiles) & ~self._down
        found = [
            _new(kind, (cell, corners))
            for cell, gap in self._gaps.items()
            if gap.mask & held
            for bit, kind, corners in gap.ways
            if bit & held
        ]
        found.sort()
        return found

    def judge(self, placement: Placement | str, rules: RulesLike | None = None) -> Verdict:
        """Whether a tile may lie there, and what it would earn. Without rules, as in `goliath`."""
        rules = _USUAL_RULES[self.tile_set] if rules is None else rules_on(self, rules)
        return self._judge(as_placement(placement, rules.tile_set), rules)

    def _judge(self, placement: Placement, rules: Rules) -> Verdict:
        """For a placement that is known to be of the rules' set."""
        tile, (cell, corners) = placement.tile, placement
        gap = self._gaps.get(cell)
        plainly_fits = gap and corners in gap.corners and not BIT[tile] & self._down
        if not (plainly_fits and rules.tile_set is self.tile_set):
            refusal = self._refusal(placement)
            if refusal:
                return refusal._replace(board=self, rules=rules)
        figure = figure_at(cell, self._laid, self._numbers)
        items = _laying(tile, figure, not self._laid, 0, 0).score(rules)
        return _new(Verdict, (placement, None, figure, items, (), self, rules))

    def _refusal(self, placement: Placement) -> Verdict | None:
        if fault := self._tile_fault(placement):
            return Verdict(placement, fault)
        if self._laid and placement.cell not in self._gaps:
            return Verdict(placement, Fault.DETACHED)
        if not (clashes := self._clashes(placement)):
            return None
        shared = shared_sides(placement.cell, self._laid)
        far_only = shared == [clash.corner for clash in clashes] and len(shared) == 1
        fault = Fault.CORNER_MISMATCH if far_only else Fault.SIDE_MISMATCH
        # Name a corner of the shared side first.
        clashes.sort(key=lambda clash: [clash.corner] == shared)
        return Verdict(placement, fault, clashes=tuple(clashes))

    def turn(self, placement: Placement, draws: int = 0, seat: int = 0) -> Turn:
        """The turn that ends with this placement, taking it that the tile fits."""
        return _laying(placement.tile, self.figure_at(placement.cell), not self._laid, draws, seat)

    def place(self, placement: Placement | str) -> "Board":
        """A new board with the tile on it, or `IllegalPlacement`."""
        verdict = self.judge(placement)
        if not verdict.legal:
            raise IllegalPlacement(verdict)
        return self._with(verdict.placement)

    if TYPE_CHECKING:  # views/notebook.py supplies it

        def plot(self, ax: Axes | None = None, *, move: Placement | str | None = None) -> Axes: ...

    def _tile_fault(self, placement: Placement) -> Fault | None:
        if placement.cell in self._laid:
            return Fault.OCCUPIED
        if placement.mirrored:
            return Fault.MIRRORED
        return Fault.DUPLICATE if BIT[placement.tile] & self._down else None

    def _clashes(self, placement: Placement) -> list[Clash]:
        corners = placement.corners
        return [
            Clash(corner, corners[corner], meets)
            for corner, meets in enumerate(self.needs(placement.cell))
            if meets is not None and meets != corners[corner]
        ]

    def _with(self, placement: Placement) -> "Board":
        """Add a tile that has been checked."""
        cell, corners = placement
        board = Board.__new__(Board)
        tile_set = board.tile_set = self.tile_set
        laid = board._laid = self._laid.copy()
        numbers = board._numbers = self._numbers.copy()
        gaps = board._gaps = self._gaps.copy() if self._laid else {}
        board._down = self._down | BIT[placement.tile]
        laid[cell] = placement
        gaps.pop(cell, None)
        changed = list(neighbours(cell))
        for corner, point in enumerate(points_of(cell)):
            if point not in numbers:
                numbers[point] = corners[corner]
                changed += gaps.keys() & cells_round(point)
        for gap in changed:
            if gap not in laid:
                a, b, c = points_of(gap)
                gaps[gap] = fits((numbers.get(a), numbers.get(b), numbers.get(c)), tile_set)
        return board

    def __iter__(self) -> Iterator[Placement]:
        return iter(self._laid.values())

    def __len__(self) -> int:
        return len(self._laid)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._laid == other._laid

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __str__(self) -> str:
        return spaced(self)

    def __repr__(self) -> str:
        rules = "" if self.tile_set is STANDARD else f", {_USUAL_RULES[self.tile_set]!r}"
        return f"Board.parse('{self}'{rules})"


@cache
def _laying(tile: Tile, figure: Figure, opening: bool, draws: int, seat: int) -> Turn:
    """Players judge thousands of placements, and each kind of turn need be checked only once."""
    return Turn(seat=seat, draws=draws, tile=tile, figure=figure, opening=opening)


def fragment(placements: Placements, tile_set: TileSet = STANDARD) -> Board:
    """A part of a table: checked like a board, except that it need not be connected."""
    laid = as_placements(placements, tile_set)
    if len(laid) > len(tile_set.tiles):
        raise ImpossiblePosition("too_many_tiles", count=len(laid), tiles=len(tile_set.tiles))
    board = Board(tile_set)
    for placement in laid:
        if fault := board._tile_fault(placement):
            reason = Verdict(placement, fault).reason
            raise ImpossiblePosition(fault, tile=placement.tile, reason=reason)
        if clashes := board._clashes(placement):
            reason = Verdict(placement, Fault.SIDE_MISMATCH, clashes=tuple(clashes)).reason
            raise ImpossiblePosition("clash", tile=placement.tile, reason=reason)
        board = board._with(placement)
    return board


def rules_on(board: Board | Placements, rules: RulesLike) -> Rules:
    """A rule sheet says nothing of the box, so a board of other tiles keeps them."""
    rules = as_rules(rules)
    if isinstance(board, Board) and rules.tile_set is STANDARD and board.tile_set is not STANDARD:
        return _with_tiles(rules, board.tile_set)
    return rules


@lru_cache(maxsize=32)
def _with_tiles(rules: Rules, tile_set: TileSet) -> Rules:
    return rules.changed(tile_set=tile_set)


def as_board(board: Board | Placements, rules: Rules = GOLIATH) -> Board:
    if isinstance(board, Board) and board.tile_set is rules_on(board, rules).tile_set:
        return board
    return Board.parse(board, rules)
