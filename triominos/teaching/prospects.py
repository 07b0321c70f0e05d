"""What a table offers now, and one tile later. Sets of tiles are masks, as in `fitting`."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from triominos.engine.board import Board
from triominos.engine.figures import figure_at
from triominos.engine.fitting import BIT, fits, mask_of
from triominos.engine.grid import Cell, Point, neighbours, points_of, touching
from triominos.engine.rules import Rules
from triominos.engine.tiles import Placement


class Filling(NamedTuple):
    """One way to fill a gap, and what it would lead to."""

    tile: int
    opens: int  # the tiles that could then lie against it
    closers: dict[int, int]  # the bonus for each tile that could then close a figure at it


class SurveyedGap(NamedTuple):
    tiles: int
    bonus: int
    fillings: list[Filling]


class Prospects(NamedTuple):
    """The gaps that some tile fits. Mask them with a rack or the unseen tiles before use:
    a gap is not surveyed again just because one of its tiles was laid elsewhere.
    """

    board: Board
    rules: Rules
    unplayed: int
    numbers: dict[Point, int]
    gaps: dict[Cell, SurveyedGap]

    @classmethod
    def of(cls, board: Board, rules: Rules) -> "Prospects":
        numbers = {point: n for laid in board for point, n in _numbers(laid).items()}
        prospects = cls(board, rules, mask_of(board.unplayed()), numbers, {})
        return prospects._surveyed(board.gaps if board else [])

    def after(self, placement: Placement) -> "Prospects":
        board, near = self.board.place(placement), _within_reach(placement.cell)
        unplayed = self.unplayed & ~BIT[placement.tile]
        far = {cell: gap for cell, gap in self.gaps.items() if cell not in near}
        prospects = Prospects(board, self.rules, unplayed, self.numbers | _numbers(placement), far)
        return prospects._surveyed(near.intersection(board.gaps))

    def fitting(self) -> int:
        return union(gap.tiles for gap in self.gaps.values())

    def closers(self) -> dict[int, int]:
        """The best bonus for each tile that can close a figure. Only one tile fits such a gap."""
        best: dict[int, int] = {}
        for gap in self.gaps.values():
            if gap.bonus > best.get(gap.tiles, 0):
                best[gap.tiles] = gap.bonus
        return best

    def fillings(self, tiles: int) -> list[Filling]:
        """Every way to lay one of these tiles."""
        gaps = [gap for gap in self.gaps.values() if gap.tiles & tiles]
        return [filling for gap in gaps for filling in gap.fillings if filling.tile & tiles]

    def _surveyed(self, cells: Iterable[Cell]) -> "Prospects":
        for cell in sorted(cells):
            if tiles := self.board.fits(cell).mask & self.unplayed:
                bonus = self.rules.bonus(self.board.figure_at(cell))
                self.gaps[cell] = SurveyedGap(tiles, bonus, self._fillings_at(cell))
        return self

    def _fillings_at(self, gap: Cell) -> list[Filling]:
        """Writes each tile's numbers on the grid, which is far quicker than making a board."""
        board, points, sides = self.board, points_of(gap), neighbours(gap)
        numbers = self.numbers | dict.fromkeys(points, 0)
        number, laid = numbers.get, board.cells
        # A figure needs a number at every corner of its cell.
        affected = [
            (cell, a, b, c)
            for cell, a, b, c in _around(gap)
            if cell not in laid
            and (cell in sides or (a in numbers and b in numbers and c in numbers))
        ]
        fillings = []
        for tile, _, corners in board.fits(gap).ways:
            if not tile & self.unplayed:
                continue
            numbers[points[0]], numbers[points[1]], numbers[points[2]] = corners
            others, opens, closers = self.unplayed & ~tile, 0, dict[int, int]()
            for cell, a, b, c in affected:
                needs = number(a), number(b), number(c)
                tiles = fits(needs, board.tile_set).mask & others
                if cell in sides:
                    opens |= tiles
                if tiles and None not in needs:
                    bonus = self.rules.bonus(figure_at(cell, {*laid, gap}, numbers))
                    if bonus > closers.get(tiles, 0):
                        closers[tiles] = bonus
            fillings.append(Filling(tile, opens, closers))
        return fillings


def union(masks: Iterable[int]) -> int:
    tiles = 0
    for mask in masks:
        tiles |= mask
    return tiles


def each(tiles: int) -> Iterator[int]:
    """The tiles of a mask, each as a mask of its own."""
    while tiles:
        lowest = tiles & -tiles
        yield lowest
        tiles ^= lowest


def _numbers(placement: Placement) -> dict[Point, int]:
    return dict(zip(points_of(placement.cell), placement.corners, strict=True))


@lru_cache(maxsize=2048)
def _around(cell: Cell) -> tuple[tuple[Cell, Point, Point, Point], ...]:
    return tuple((other, *points_of(other)) for other in touching(cell) - {cell})


@lru_cache(maxsize=2048)
def _within_reach(cell: Cell) -> frozenset[Cell]:
    """The gaps whose fillings a tile on this cell can change."""
    return frozenset(far for near in touching(cell) for far in touching(near))
