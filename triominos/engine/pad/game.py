"""A game on the score pad: what the scorekeeper may write down, correct and strike out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from triominos.engine.errors import FormatError, IllegalAction, in_round
from triominos.engine.pad.written import (
    Adjustment,
    RackLeft,
    ScoredRound,
    Written,
    WrittenRound,
    check_seats,
    scored,
)
from triominos.engine.rules import Rules
from triominos.engine.standings import Standings
from triominos.engine.tally import Tally
from triominos.engine.turn import Turn

MAX_TURNS = 5000


@dataclass(frozen=True, eq=False)
class Pad:
    """Checked and scored as it is made. Rounds after the game's end are kept but not counted."""

    names: tuple[str, ...]
    rules: Rules
    round_limit: int | None
    seating: tuple[int, ...]  # who is at the table, in turn; a seat is a place in `names`
    rounds: tuple[WrittenRound, ...] = ()
    started: date | None = None
    sheets: list[ScoredRound] = field(init=False, repr=False, default_factory=list)
    standings: Standings = field(init=False, repr=False)

    def __post_init__(self) -> None:
        if sum(len(written.lines) or 1 for written in self.rounds) > MAX_TURNS:
            raise FormatError("too_many_turns", limit=MAX_TURNS)
        players = len(self.names)
        object.__setattr__(self, "standings", Standings(players, self.rules, self.round_limit))
        check_seats("seating", self.seating, players)
        for number, written in enumerate(self.rounds, 1):
            with in_round(number):
                sheet = scored(written, players, self.rules, closed=number < len(self.rounds))
            self.sheets.append(sheet)
            if not self.standings.over:
                self.standings.begin(sheet.tally)

    @property
    def counted(self) -> list[ScoredRound]:
        return self.sheets[: len(self.standings.tallies)]

    @property
    def in_play(self) -> ScoredRound | None:
        return self.counted[-1] if self.counted and not self.counted[-1].tally.end else None

    def with_round(self, starter: int) -> "Pad":
        return self._with_next(WrittenRound(self.seating, starter))

    def with_paper_round(self, totals: Iterable[int]) -> "Pad":
        return self._with_next(WrittenRound(self.seating, self.seating[0], totals=tuple(totals)))

    def _with_next(self, written: WrittenRound) -> "Pad":
        if self.standings.over or self.in_play:
            raise IllegalAction("game_over" if self.standings.over else "round_unfinished")
        return replace(self, rounds=(*self.rounds, written))

    def without_round(self, index: int) -> "Pad":
        if self.rounds[index].lines:
            raise IllegalAction("round_has_lines")
        return replace(self, rounds=self.rounds[:index] + self.rounds[index + 1 :])

    def with_players(self, names: Sequence[str], seating: Sequence[int]) -> "Pad":
        """Whoever joins once a round has begun is dealt in at the next."""
        rounds, seating = list(self.rounds), tuple(seating)
        if self.in_play:
            rounds[-1] = _reseated(rounds[-1], seating)
        return replace(self, names=tuple(names), seating=seating, rounds=tuple(rounds))

    def with_turn(self, turn: Turn) -> "Pad":
        if not self.in_play:
            raise IllegalAction("round_over")
        return self.with_line(len(self.rounds) - 1, len(self.rounds[-1].lines), turn)

    def with_adjustment(self, adjustment: Adjustment) -> "Pad":
        if not self.counted:
            raise IllegalAction("no_round")
        index = len(self.counted) - 1
        return self.with_line(index, len(self.rounds[index].lines), adjustment)

    def with_line(self, index: int, number: int, line: Written) -> "Pad":
        """Write on a new line of a round, or over an old one. The checks are the same."""
        written = self.rounds[index]
        before, after = written.lines[:number], written.lines[number + 1 :]
        if isinstance(line, Turn):
            so_far = WrittenRound(written.order, written.starter, before)
            line = _checked(line, scored(so_far, len(self.names), self.rules).tally)
        return self._with_lines(index, (*before, line), after)

    def without_line(self, index: int, number: int) -> "Pad":
        lines = self.rounds[index].lines
        return self._with_lines(index, lines[:number], lines[number + 1 :])

    def with_racks(self, index: int, racks: Iterable[RackLeft] | None) -> "Pad":
        racks = None if racks is None else tuple(racks)
        return self._with(index, self.rounds[index]._replace(racks=racks))

    def with_totals(self, index: int, totals: Iterable[int]) -> "Pad":
        return self._with(index, self.rounds[index]._replace(totals=tuple(totals)))

    def _with_lines(self, index: int, first: Sequence[Written], later: Sequence[Written]) -> "Pad":
        """A later tile must not earn the opening bonus because the real opening has gone."""
        written = self.rounds[index].with_lines([*first, *later])
        for was, now in zip(later, written.lines[len(first) :], strict=True):
            opens = isinstance(now, Turn) and now.opening
            if opens and _points(now, self.rules) != _points(was, self.rules):
                raise IllegalAction("opening_needed", name=self.names[now.seat])
        return self._with(index, written)

    def _with(self, index: int, written: WrittenRound) -> "Pad":
        return replace(self, rounds=(*self.rounds[:index], written, *self.rounds[index + 1 :]))


def _points(line: Written, rules: Rules) -> int:
    return line.points(rules) if isinstance(line, Turn) else line.points


def _checked(turn: Turn, tally: Tally) -> Turn:
    turn, rules = replace(turn, opening=not (tally.opened or turn.is_pass)), tally.rules
    turn.check(rules)
    tally.check(turn)
    if len({replace(turn, tile=tile).points(rules) for tile in turn.possible_tiles(rules)}) > 1:
        raise IllegalAction("opening_needs_tile")
    return turn


def _reseated(written: WrittenRound, seating: tuple[int, ...]) -> WrittenRound:
    if not written.turns:
        starter = written.starter if written.starter in seating else seating[0]
        return written._replace(order=seating, starter=starter, left=())
    staying = (seat for seat in seating if seat in written.order)
    # Those who leave keep their place, so that the turn passes on to their neighbour.
    order = tuple(next(staying) if seat in seating else seat for seat in written.order)
    return written._replace(order=order, left=tuple(s for s in order if s not in seating))
