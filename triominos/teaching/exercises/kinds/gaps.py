"""Questions about a marked gap."""

from dataclasses import dataclass
from typing import final

from triominos.engine.board import Board
from triominos.engine.errors import FormatError
from triominos.engine.fitting import tiles_in
from triominos.engine.grid import Cell
from triominos.engine.round import check_each_once
from triominos.engine.tiles import Placement, Tile
from triominos.engine.verdict import Fault, Verdict, nearest
from triominos.teaching.exercises.kinds.base import FITS, NO_FIT, Kind
from triominos.teaching.exercises.mistakes import Mistake
from triominos.teaching.exercises.topics import AHEAD, AHEAD_LESSON


@dataclass(kw_only=True)
class Gap(Kind):
    board: Board
    gap: Cell

    def deciding_rules(self) -> list[str]:
        return ["matching"]


@final
@dataclass(kw_only=True)
class FillGap(Gap):
    """`tiles` are offered, and may include one that is already on the table."""

    kind = "gap"

    tiles: list[Tile]

    def __post_init__(self) -> None:
        check_each_once(self.tiles)
        if self.gap not in self.board.gaps:
            raise FormatError("exercise.no_gap", gap=self.gap)

    @property
    def matching(self) -> list[Tile]:
        return tiles_in(self.board.fits(self.gap).mask)

    @property
    def free(self) -> list[Tile]:
        return self.board.unplayed(self.matching)

    def verdict_on(self, tile: Tile) -> Verdict:
        """The tile in the gap, turned the way that comes closest to fitting."""
        return nearest(self.board.judge(way, self.rules) for way in tile.on(self.gap))

    def choices(self) -> list[str]:
        return [*map(str, self.tiles), NO_FIT]

    def solutions(self) -> list[str]:
        return [str(tile) for tile in self.tiles if tile in self.free] if self.free else [NO_FIT]

    def mistake(self, answer: str) -> Mistake:
        if answer == NO_FIT:
            return Mistake.CAN_BE_FILLED
        if (tile := Tile.parse(answer)) in self.matching:
            return Mistake.ALREADY_DOWN
        needed = [number for number in self.board.needs(self.gap) if number is not None]
        return Mistake.MIRRORED if sorted(needed) == list(tile) else Mistake.MISFIT


@final
@dataclass(kw_only=True)
class StillOpen(Gap):
    """Whether a gap can still be closed, going by the tiles on the table."""

    kind = "still_open"
    own_subject = AHEAD, AHEAD_LESSON

    def __post_init__(self) -> None:
        if self.gap not in self.board.gaps or None in self.board.needs(self.gap):
            raise FormatError("exercise.no_closed_gap", gap=self.gap)

    @property
    def needed(self) -> Placement:
        a, b, c = (number or 0 for number in self.board.needs(self.gap))
        return Placement(self.gap, (a, b, c))

    @property
    def verdict(self) -> Verdict:
        return self.board.judge(self.needed, self.rules)

    def choices(self) -> list[str]:
        return [FITS, Fault.DUPLICATE, Fault.MIRRORED]

    def solutions(self) -> list[str]:
        return [self.verdict.fault or FITS]

    def mistake(self, answer: str) -> Mistake:
        if answer == Fault.MIRRORED:
            return Mistake.TILE_EXISTS
        if self.verdict.fault is Fault.MIRRORED:
            return Mistake.NO_SUCH_TILE
        return Mistake.IS_DOWN if answer == FITS else Mistake.NOT_DOWN
