"""The kinds of exercise. Each is given a situation, and asks the engine for the answer.

A class's fields are the keys of its definition in an exercise file.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import ClassVar, NamedTuple

from triominos.engine import scoring
from triominos.engine.board import Board
from triominos.engine.errors import FormatError
from triominos.engine.figures import Figure
from triominos.engine.fitting import tiles_in
from triominos.engine.grid import Cell
from triominos.engine.round import check_each_once
from triominos.engine.rules import GOLIATH, Rules, check_players
from triominos.engine.scoring import Item, Reason, Score
from triominos.engine.settings import check_whole
from triominos.engine.standings import Standings
from triominos.engine.tally import Tally
from triominos.engine.tiles import Placement, Tile, rack_value
from triominos.engine.turn import Turn
from triominos.engine.verdict import Fault, Verdict, nearest

FITS, NO_FIT, NOBODY, SHARED = "fits", "no_fit", "nobody", "shared"


@dataclass(kw_only=True)
class Exercise:
    kind: ClassVar[str]

    id: str
    topic: str = "matching"  # the rule that the first hint quotes
    point: str = ""  # what it teaches
    help: bool = False
    rules: Rules = GOLIATH

    def choices(self) -> list[str]:
        """The answers on offer as buttons."""
        return []

    def solutions(self) -> list[str]:
        """Every right answer."""
        raise NotImplementedError

    def takes(self, answer: str) -> bool:
        """Whether this is an answer to it at all, right or wrong."""
        if isinstance(self, Sum) and re.fullmatch("-?[0-9]{1,9}", answer):
            return True
        return answer in self.choices()


@dataclass(kw_only=True)
class Lay(Exercise):
    """A question about one tile on a board."""

    board: Board
    place: Placement

    def __post_init__(self) -> None:
        if self.verdict.fault in (Fault.OCCUPIED, Fault.DUPLICATE):
            self.board.place(self.place)

    @cached_property
    def verdict(self) -> Verdict:
        return self.board.judge(self.place, self.rules)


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


@dataclass(kw_only=True)
class NameFigure(Lay):
    kind = "figure"

    def choices(self) -> list[str]:
        figures = [f for f in Figure if f is not Figure.TWO_SIDES or self.rules.two_sides]
        return [*figures, NO_FIT]

    def solutions(self) -> list[str]:
        if not self.verdict.legal:
            return [NO_FIT]
        return [self.verdict.figure if self.verdict.figure in self.choices() else Figure.NONE]


class Sum:
    """An exercise whose answer is a number."""

    @property
    def items(self) -> Score:
        raise NotImplementedError

    def solutions(self) -> list[str]:
        return [str(scoring.total(self.items))]


@dataclass(kw_only=True)
class Points(Sum, Lay):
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


@dataclass(kw_only=True)
class Pass(Sum, Exercise):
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


@dataclass(kw_only=True)
class EndingQuestion(Exercise):
    """The racks as a round ends. An empty one has gone out."""

    racks: list[list[Tile]]

    def __post_init__(self) -> None:
        check_players(len(self.racks))
        check_each_once(chain(*self.racks))
        if self.racks.count([]) > 1:
            raise FormatError("two_out")

    def settled(self, totals: Sequence[int] = ()) -> Tally:
        tally = Tally([len(rack) for rack in self.racks], 0, self.rules, 0)
        for seat, points in enumerate(totals):
            tally.write(seat, (Item(Reason.ROUND, points),))
        tally.settle([rack_value(rack) for rack in self.racks])
        return tally


@dataclass(kw_only=True)
class EndPoints(Sum, EndingQuestion):
    kind = "ending"

    seat: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        check_whole("seat", self.seat, 0, len(self.racks) - 1)

    @property
    def items(self) -> Score:
        return next((e.items for e in self.settled().ledger if e.seat == self.seat), ())


@dataclass(kw_only=True)
class Winner(EndingQuestion):
    """`totals` stand before the racks are counted."""

    kind = "winner"

    totals: list[int]
    to_target: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.totals) != len(self.racks):
            raise FormatError("exercise.totals")

    @cached_property
    def standings(self) -> Standings:
        standings = Standings(len(self.racks), self.rules, None if self.to_target else 1)
        standings.begin(self.settled(self.totals))
        return standings

    def choices(self) -> list[str]:
        winners = [*map(str, range(len(self.racks))), SHARED]
        return [*winners, NOBODY] if self.standings.target else winners

    def solutions(self) -> list[str]:
        winners = self.standings.winners
        return [NOBODY if not winners else SHARED if winners[1:] else str(winners[0])]


@dataclass(kw_only=True)
class Best(Exercise):
    kind = "best"

    board: Board
    rack: list[Tile]

    def __post_init__(self) -> None:
        check_each_once(chain(self.rack, (placement.tile for placement in self.board)))

    @cached_property
    def best(self) -> list[Verdict]:
        verdicts = [self.board.judge(p, self.rules) for p in self.board.placements(self.rack)]
        most = max((verdict.points for verdict in verdicts), default=0)
        return [verdict for verdict in verdicts if verdict.points == most]

    def solutions(self) -> list[str]:
        return [str(verdict.placement) for verdict in self.best]

    def takes(self, answer: str) -> bool:
        return Placement.parse(answer).tile in self.rack


@dataclass(kw_only=True)
class GapQuestion(Exercise):
    """`tiles` are offered, and may include one that is already on the table."""

    kind = "gap"

    board: Board
    gap: Cell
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


def _figures(board: Board, tiles: Sequence[Tile], rules: Rules) -> list[Verdict]:
    """Every bonus that these tiles can earn here, the richest first."""
    verdicts = (board.judge(placement, rules) for placement in board.placements(tiles))
    return sorted((v for v in verdicts if rules.bonus(v.figure)), key=lambda v: -v.points)


@dataclass(kw_only=True)
class ThinkAhead(Best):
    """A move is judged by what can follow it, which is found by trying every tile."""

    def follow_ups(self, move: Placement) -> list[Verdict]:
        raise NotImplementedError

    def achieves(self, move: Placement) -> bool:
        raise NotImplementedError

    @cached_property
    def best(self) -> list[Verdict]:
        moves = filter(self.achieves, self.board.placements(self.rack))
        return [self.board.judge(move, self.rules) for move in moves]


@dataclass(kw_only=True)
class SetUp(ThinkAhead):
    kind = "set_up"

    def follow_ups(self, move: Placement) -> list[Verdict]:
        """The figures that the rack can close after this move, and could not before."""
        before = _figures(self.board, self.rack, self.rules)
        after = _figures(self.board.place(move), self.rack, self.rules)
        return [verdict for verdict in after if verdict not in before]

    def achieves(self, move: Placement) -> bool:
        return bool(self.follow_ups(move))


@dataclass(kw_only=True)
class Safe(ThinkAhead):
    kind = "safe"

    def follow_ups(self, move: Placement) -> list[Verdict]:
        """The figures that the next player could close, with any tile that you cannot see."""
        unseen = [tile for tile in self.board.unplayed() if tile not in self.rack]
        return _figures(self.board.place(move), unseen, self.rules)

    def achieves(self, move: Placement) -> bool:
        return not self.follow_ups(move)


@dataclass(kw_only=True)
class StillOpen(Exercise):
    """Whether a gap can still be closed, going by the tiles on the table."""

    kind = "still_open"

    board: Board
    gap: Cell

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


class Line(NamedTuple):
    """A turn on a score sheet, and the points that were written down for it."""

    turn: Turn
    written: int


@dataclass(kw_only=True)
class Slip(Exercise):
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

    def choices(self) -> list[str]:
        return [*map(str, range(len(self.lines))), NOBODY]

    def solutions(self) -> list[str]:
        return [str(line) for line in self.slipped] or [NOBODY]


KINDS: dict[str, type[Exercise]] = {
    kind.kind: kind
    for kind in (
        Fit,
        NameFigure,
        Points,
        Pass,
        EndPoints,
        Winner,
        Best,
        GapQuestion,
        Slip,
        SetUp,
        Safe,
        StillOpen,
    )
}
