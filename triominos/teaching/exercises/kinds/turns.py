"""Questions about turns that are told, with no board."""

from dataclasses import dataclass, field
from typing import NamedTuple, final

from triominos.engine.figures import Figure
from triominos.engine.round import check_each_once
from triominos.engine.rules import Rules
from triominos.engine.scoring import Score
from triominos.engine.settings import check_whole
from triominos.engine.tiles import Tile
from triominos.engine.turn import Turn
from triominos.teaching.exercises.kinds.base import NOBODY, Kind, Sum
from triominos.teaching.exercises.mistakes import Mistake
from triominos.teaching.exercises.topics import topics_of
from triominos.teaching.exercises.wrong_sums import WrongSums, wrong_sums


@final
@dataclass(kw_only=True)
class Pass(Sum):
    """A turn with nothing laid. Short of the last draw, the pool has run out."""

    kind = "pass"

    draws: int = 0

    def __post_init__(self) -> None:
        self.turn.check(self.rules)

    @property
    def turn(self) -> Turn:
        return Turn(draws=self.draws)

    @property
    def items(self) -> Score:
        return self.turn.score(self.rules)

    def deciding_rules(self) -> list[str]:
        return topics_of(self.turn, self.rules)

    def possible_under(self, rules: Rules) -> bool:
        return self.draws <= rules.most_draws

    def slips(self) -> WrongSums:
        return wrong_sums(self.turn, self.rules)


class Line(NamedTuple):
    """A turn on a score sheet, and the points that were written down for it."""

    turn: Turn
    written: int


@final
@dataclass(kw_only=True)
class Slip(Kind):
    kind = "slip"

    lines: list[Line] = field(default_factory=list)

    def __post_init__(self) -> None:
        check_whole("lines", len(self.lines), 1, 12)
        check_each_once(turn.tile for turn, _ in self.lines if isinstance(turn.tile, Tile))
        for line in self.lines:
            line.turn.check(self.rules)

    @property
    def slipped(self) -> list[int]:
        """The lines that are wrong, counted from 0."""
        lines = enumerate(self.lines)
        return [i for i, (turn, written) in lines if written != turn.points(self.rules)]

    @property
    def figure(self) -> Figure:
        return self.lines[self.slipped[0]].turn.figure if self.slipped else Figure.NONE

    def choices(self) -> list[str]:
        return [*map(str, range(len(self.lines))), NOBODY]

    def solutions(self) -> list[str]:
        return [str(line) for line in self.slipped] or [NOBODY]

    def deciding_rules(self) -> list[str]:
        turns = [self.lines[line].turn for line in self.slipped[:1] or range(len(self.lines))]
        return list(dict.fromkeys(topic for turn in turns for topic in topics_of(turn, self.rules)))

    def mistake(self, answer: str) -> Mistake:
        return Mistake.MISSED_SLIP if answer == NOBODY else Mistake.LINE_IS_RIGHT

    def lesson_for(self, answer: str) -> str:
        """Whatever they chose, they overlooked the slip on the sheet."""
        if not self.slipped:
            return self.lesson
        turn, written = self.lines[self.slipped[0]]
        slips = (slip for number, slip in wrong_sums(turn, self.rules) if number == written)
        return self.lesson_about(next(slips, None))
