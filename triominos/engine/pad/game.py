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
    score_round,
)
from triominos.engine.rules import Rules, Start
from triominos.engine.standings import Standings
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
    scored: list[ScoredRound] = field(init=False, repr=False, default_factory=list)
    standings: Standings = field(init=False, repr=False)

    def __post_init__(self) -> None:
        if sum(len(written.every_line) or 1 for written in self.rounds) > MAX_TURNS:
            raise FormatError("too_many_turns", limit=MAX_TURNS)
        players = len(self.names)
        object.__setattr__(self, "standings", Standings(players, self.rules, self.round_limit))
        check_seats("seating", self.seating, players)
        for number, written in enumerate(self.rounds, 1):
            with in_round(number):
                scored = score_round(written, players, self.rules, closed=number < len(self.rounds))
            self.scored.append(scored)
            if not self.standings.over:
                self.standings.begin(scored.tally)

    @property
    def counted(self) -> list[ScoredRound]:
        return self.scored[: len(self.standings.tallies)]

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
        if self.rounds[index].every_line:
            raise IllegalAction("round_has_lines")
        return replace(self, rounds=self.rounds[:index] + self.rounds[index + 1 :])

    def with_rules(self, rules: Rules, round_limit: int | None) -> "Pad":
        """Score everything again, unless that takes a fact that nobody wrote down."""
        for number, written in enumerate(self.rounds, 1):
            for turn in written.turns:
                if cause := _obstacle(turn, self.rules, rules):
                    name = self.names[turn.seat]
                    raise IllegalAction(cause, name=name, round=number, draws=turn.draws)
            if rules.count_racks and any(rack.value is None for rack in written.racks or ()):
                raise IllegalAction("racks_not_noted", round=number)
        return replace(self, rules=rules, round_limit=round_limit)

    def with_players(self, names: Sequence[str], seating: Sequence[int]) -> "Pad":
        """Who is at the table. The round in play follows only if it is `continued`."""
        return replace(self, names=tuple(names), seating=tuple(seating))

    def continued(self) -> "Pad":
        """Play goes on, without whoever has left. Whoever has joined waits for the next deal."""
        if not self.in_play:
            return self
        written = self.rounds[-1]
        now = _reseated(written, self.seating, self.in_play.gone_out)
        if (now.order, now.left) == (written.order, written.left) and not written.after:
            return self
        return self.with_written(len(self.rounds) - 1, replace(now, lines=now.every_line, after=()))

    def with_finisher(self, seat: int) -> "Pad":
        """This player was still there when the round in play ended."""
        left = tuple(other for other in self.rounds[-1].left if other != seat)
        return self.with_written(len(self.rounds) - 1, replace(self.rounds[-1], left=left))

    def with_turn(self, turn: Turn) -> "Pad":
        if not self.in_play:
            raise IllegalAction("round_over")
        return self.with_inserted(len(self.rounds) - 1, len(self.rounds[-1].lines), turn)

    def with_adjustment(self, adjustment: Adjustment) -> "Pad":
        if not self.counted:
            raise IllegalAction("no_round")
        index = len(self.counted) - 1
        written = self.rounds[index]
        if self.in_play:
            return self.with_written(index, replace(written, lines=(*written.lines, adjustment)))
        return self.with_written(index, replace(written, after=(*written.after, adjustment)))

    def with_inserted(self, index: int, number: int, turn: Turn, *, shift: bool = False) -> "Pad":
        """With `shift`, each later turn goes to whoever had the one after it."""
        later = list(self.rounds[index].lines[number:])
        if shift:
            seat = self.scored[index].tally.seat
            for place, line in reversed(list(enumerate(later))):
                if isinstance(line, Turn):
                    later[place], seat = replace(line, seat=seat), line.seat
        return self._with_lines(index, self._up_to(index, number, turn), later)

    def with_line(self, index: int, number: int, line: Written) -> "Pad":
        """Write over a line. A turn is checked as it would have been at that moment."""
        written = self.rounds[index]
        if isinstance(line, Adjustment) and number >= len(written.lines):
            return self._with_after(index, number, line)
        return self._with_lines(
            index, self._up_to(index, number, line), written.lines[number + 1 :]
        )

    def without_line(self, index: int, number: int) -> "Pad":
        lines = self.rounds[index].lines
        if number >= len(lines):
            return self._with_after(index, number)
        return self._with_lines(index, lines[:number], lines[number + 1 :])

    def with_racks(self, index: int, racks: Iterable[RackLeft] | None) -> "Pad":
        racks = None if racks is None else tuple(racks)
        return self.with_written(index, replace(self.rounds[index], racks=racks))

    def with_totals(self, index: int, totals: Iterable[int]) -> "Pad":
        return self.with_written(index, replace(self.rounds[index], totals=tuple(totals)))

    def _up_to(self, index: int, number: int, line: Written) -> list[Written]:
        before = self.rounds[index].lines[:number]
        if isinstance(line, Turn):
            opened = any(isinstance(turn, Turn) and not turn.is_pass for turn in before)
            line = _checked(line, self.rules, opened=opened)
        return [*before, line]

    def _with_after(self, index: int, number: int, *instead: Adjustment) -> "Pad":
        written = self.rounds[index]
        place = number - len(written.lines)
        after = (*written.after[:place], *instead, *written.after[place + 1 :])
        return self.with_written(index, replace(written, after=after))

    def _with_lines(self, index: int, first: Sequence[Written], later: Sequence[Written]) -> "Pad":
        """A later tile must not earn the opening bonus because the real opening has gone."""
        written = self.rounds[index].with_lines([*first, *later])
        for was, now in zip(later, written.lines[len(first) :], strict=True):
            opens = isinstance(now, Turn) and now.opening
            if opens and _points(now, self.rules) != _points(was, self.rules):
                raise IllegalAction("opening_needed", name=self.names[now.seat])
        return self.with_written(index, written)

    def with_written(self, index: int, written: WrittenRound) -> "Pad":
        return replace(self, rounds=(*self.rounds[:index], written, *self.rounds[index + 1 :]))


def _points(line: Written, rules: Rules) -> int:
    return line.points(rules) if isinstance(line, Turn) else line.points


def _may_be_triple(turn: Turn, rules: Rules) -> bool:
    """Whether the points of an opening depend on which tile of that value it was."""
    tiles = turn.possible_tiles(rules) if turn.opening else []
    return len({replace(turn, tile=tile).points(rules) for tile in tiles}) > 1


def _obstacle(turn: Turn, before: Rules, rules: Rules) -> str | None:
    """Why a turn that was written under other rules cannot be scored under these."""
    if turn.unvalued and not rules.one_point_tiles:
        return "value_not_noted"
    if turn.draws > rules.most_draws:
        return "drew_more"
    if not turn.is_pass and not set(turn.possible_tiles(rules)) & set(rules.tiles):
        return "not_in_that_box"
    if _may_be_triple(turn, rules) and not _may_be_triple(turn, before):
        return "opening_not_noted"
    return None


def _checked(turn: Turn, rules: Rules, *, opened: bool) -> Turn:
    """The count of the pool is not consulted: the scorekeeper can see the real one."""
    turn = replace(turn, opening=not (opened or turn.is_pass))
    turn.check(rules)
    if not opened and rules.start is Start.HIGHEST_TRIPLE and (turn.is_pass or turn.draws):
        raise IllegalAction("must_open")
    if _may_be_triple(turn, rules):
        raise IllegalAction("opening_needs_tile")
    out_of_draws = turn.is_pass and turn.draws == rules.draw_limit
    if turn.out_of_draws and not out_of_draws:
        raise IllegalAction("pass_too_soon")
    return replace(turn, out_of_draws=out_of_draws)


def _reseated(written: WrittenRound, seating: tuple[int, ...], gone_out: list[int]) -> WrittenRound:
    if not written.turns:
        starter = written.starter if written.starter in seating else seating[0]
        return replace(written, order=seating, starter=starter, left=())
    staying = (seat for seat in seating if seat in written.order)
    # Those who leave keep their place, so that the turn passes on to their neighbour.
    order = tuple(next(staying) if seat in seating else seat for seat in written.order)
    left = tuple(seat for seat in order if seat not in seating and seat not in gone_out)
    return replace(written, order=order, left=left)
