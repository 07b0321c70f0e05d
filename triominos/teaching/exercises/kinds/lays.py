"""Questions about one outlined tile on a board."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import final

from triominos.engine.board import Board
from triominos.engine.figures import HEXAGONS, Figure
from triominos.engine.grid import cells_round, points_of
from triominos.engine.rules import Rules
from triominos.engine.scoring import Score
from triominos.engine.tiles import Placement
from triominos.engine.turn import Turn
from triominos.engine.verdict import Fault, Verdict
from triominos.teaching.exercises.kinds.base import FITS, NO_FIT, Kind, Sum
from triominos.teaching.exercises.mistakes import Diagnosis, Mistake
from triominos.teaching.exercises.topics import FIGURE_TOPICS, topics_of
from triominos.teaching.exercises.wrong_sums import WrongSums, wrong_sums


@dataclass(kw_only=True)
class Lay(Kind):
    board: Board
    place: Placement

    def __post_init__(self) -> None:
        if self.verdict.fault in (Fault.OCCUPIED, Fault.DUPLICATE):
            self.board.place(self.place)

    @cached_property
    def verdict(self) -> Verdict:
        return self.board.judge(self.place, self.rules)

    @property
    def figure(self) -> Figure:
        return self.verdict.figure

    def mistake(self, answer: str) -> Mistake | None:
        if not self.verdict.legal:
            return Mistake.MISFIT
        return Mistake.DOES_FIT if answer == NO_FIT else None

    def near_misses(self) -> Iterator[tuple[Figure, Mistake]]:
        """The figures that the tile only seems to close."""
        board, figure = self.board, self.figure
        if figure is Figure.TWO_SIDES:
            yield Figure.BRIDGE, Mistake.FLUSH
        if figure is Figure.NONE and board:
            yield Figure.BRIDGE, Mistake.NO_TOUCH
        rings = map(cells_round, points_of(self.place.cell))
        laid_round = [sum(cell in board.cells for cell in ring) for ring in rings]
        if figure in (Figure.NONE, Figure.TWO_SIDES) and 4 in laid_round:
            yield Figure.HEXAGON, Mistake.FIVE_OF_SIX


@final
@dataclass(kw_only=True)
class Fit(Lay):
    kind = "fit"

    def choices(self) -> list[str]:
        return [FITS, "0", "1", "2", Fault.DETACHED, Fault.MIRRORED]

    def solutions(self) -> list[str]:
        """A tile may be wrong in several ways, and any of them will do."""
        board, (cell, corners) = self.board, self.place
        needs = board.needs(cell)
        faults = [str(i) for i, shows in enumerate(corners) if needs[i] not in (None, shows)]
        if board and cell not in board.gaps:
            faults.append(Fault.DETACHED)
        if self.place.mirrored:
            faults.append(Fault.MIRRORED)
        # The one that the verdict names comes first.
        named = str(self.verdict.clashes[0].corner) if self.verdict.clashes else self.verdict.fault
        return sorted(faults, key=lambda fault: fault != named) or [FITS]

    def deciding_rules(self) -> list[str]:
        return ["matching"]

    def mistake(self, answer: str) -> Mistake:
        if answer == FITS:
            return Mistake.MISFIT
        if answer == Fault.MIRRORED:
            return Mistake.REAL_TILE
        if answer == Fault.DETACHED:
            return Mistake.SHARES_SIDE if self.board else Mistake.FIRST_TILE
        meets = self.board.needs(self.place.cell)[int(answer)]
        return Mistake.CORNER_FREE if meets is None else Mistake.CORNER_AGREES


@final
@dataclass(kw_only=True)
class NameFigure(Lay):
    kind = "figure"

    def choices(self) -> list[str]:
        figures = [f for f in Figure if f is not Figure.TWO_SIDES or self.rules.two_sides]
        return [*figures, NO_FIT]

    def solutions(self) -> list[str]:
        if not self.verdict.legal:
            return [NO_FIT]
        return [self.figure if self.figure in self.choices() else Figure.NONE]

    def deciding_rules(self) -> list[str]:
        if not self.verdict.legal:
            return ["matching"]
        if self.figure is not Figure.NONE:
            return [FIGURE_TOPICS[self.figure]]
        return ["hexagon" if Figure.HEXAGON in dict(self.near_misses()) else "bridge"]

    def mistake(self, answer: str) -> Mistake:
        return super().mistake(answer) or self._misnamed(Figure(answer))

    def _misnamed(self, named: Figure) -> Mistake:
        closed = self.figure
        if not self.board:
            return Mistake.FIRST_TILE
        if seeming := dict(self.near_misses()).get(named):
            return seeming
        if named is Figure.NONE:
            return Mistake.TWO_SIDES_PAYS if closed is Figure.TWO_SIDES else Mistake.MISSED_FIGURE
        if named is Figure.TWO_SIDES:
            return Mistake.MISSED_FIGURE if closed in HEXAGONS else Mistake.ONE_SIDE
        if named is Figure.BRIDGE or (named, closed) == (Figure.HEXAGON, Figure.BRIDGE):
            return Mistake.SWAPPED
        return Mistake.MISCOUNTED_HEXAGONS if closed in HEXAGONS else Mistake.NO_HEXAGON


@final
@dataclass(kw_only=True)
class Points(Lay, Sum):
    kind = "points"

    draws: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        self.turn.check(self.rules)

    @property
    def turn(self) -> Turn:
        """As it would be if the tile fits."""
        return self.board.turn(self.place, self.draws)

    @property
    def items(self) -> Score:
        return self.turn.score(self.rules)

    def choices(self) -> list[str]:
        # A real tile on an empty table cannot fail to fit.
        return [NO_FIT] if self.board or not self.verdict.legal else []

    def solutions(self) -> list[str]:
        return super().solutions() if self.verdict.legal else [NO_FIT]

    def deciding_rules(self) -> list[str]:
        return topics_of(self.turn, self.rules) if self.verdict.legal else ["matching"]

    def possible_under(self, rules: Rules) -> bool:
        return self.draws <= rules.most_draws

    def wrong_numbers(self) -> dict[str, list[Diagnosis]]:
        return super().wrong_numbers() if self.verdict.legal else {}

    def slips(self) -> WrongSums:
        yield from wrong_sums(self.turn, self.rules)
        for figure, mistake in self.near_misses():
            yield replace(self.turn, figure=figure).points(self.rules), mistake
