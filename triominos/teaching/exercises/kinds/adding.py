"""Sums for a child: adding up tiles, with no bonus and nothing to take away."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import final

from triominos.engine.errors import FormatError
from triominos.engine.round import check_each_once
from triominos.engine.settings import check_whole
from triominos.engine.tiles import Tile, rack_value
from triominos.teaching.exercises.kinds.base import Kind
from triominos.teaching.exercises.mistakes import Diagnosis, Mistake
from triominos.teaching.exercises.topics import ADDING
from triominos.teaching.exercises.wrong_sums import WrongSums


@dataclass(kw_only=True)
class Adding(Kind):
    takes_number = True
    own_subject = ADDING, "tiles"

    def __post_init__(self) -> None:
        if self.rules.one_point_tiles:
            raise FormatError("exercise.no_adding")

    @property
    @abstractmethod
    def number(self) -> int: ...

    @abstractmethod
    def slips(self) -> WrongSums: ...

    def solutions(self) -> list[str]:
        return [str(self.number)]

    def deciding_rules(self) -> list[str]:
        return ["tile"]

    def mistake(self, answer: str) -> None:
        return None

    def wrong_numbers(self) -> dict[str, list[Diagnosis]]:
        right = self.number
        slips = dict(self.slips()) | dict.fromkeys((right - 1, right + 1), Mistake.ONE_OFF)
        return {str(n): [Diagnosis(slip)] for n, slip in slips.items() if 0 <= n != right}


@final
@dataclass(kw_only=True)
class TileValue(Adding):
    kind = "value"

    tile: Tile

    @property
    def number(self) -> int:
        return self.tile.value

    def slips(self) -> WrongSums:
        return ((self.number - corner, Mistake.CORNER_LEFT_OUT) for corner in self.tile)


@final
@dataclass(kw_only=True)
class MissingNumber(Adding):
    """The tile's value is told, and its number at `hidden` is not shown."""

    kind = "missing"

    tile: Tile
    hidden: int = 2

    def __post_init__(self) -> None:
        super().__post_init__()
        check_whole("hidden", self.hidden, 0, 2)

    @property
    def number(self) -> int:
        return self.tile[self.hidden]

    def slips(self) -> WrongSums:
        yield self.tile.value - self.number, Mistake.SHOWN_ADDED


@final
@dataclass(kw_only=True)
class RunningTotal(Adding):
    kind = "total"

    before: int
    tiles: list[Tile]

    def __post_init__(self) -> None:
        super().__post_init__()
        check_whole("before", self.before, 0, 999)
        check_whole("tiles", len(self.tiles), 1, 3)
        check_each_once(self.tiles)

    @property
    def number(self) -> int:
        return self.before + rack_value(self.tiles)

    def slips(self) -> WrongSums:
        for tile in self.tiles:
            yield from ((self.number - corner, Mistake.CORNER_LEFT_OUT) for corner in tile)
        yield rack_value(self.tiles), Mistake.SCORE_LEFT_OUT
