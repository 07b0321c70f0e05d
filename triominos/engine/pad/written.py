"""A round that was played with real tiles and only written down, and what it comes to.

What is written is believed. The count of racks and pool only guides the next entry, so that
correcting one turn can never make a later one impossible.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from triominos.engine.errors import FormatError
from triominos.engine.figures import Figure
from triominos.engine.rules import PLAYERS, Rules
from triominos.engine.scoring import Item, Reason
from triominos.engine.settings import MAX_POINTS, check_whole
from triominos.engine.tally import End, Entry, Tally
from triominos.engine.tiles import rack_value
from triominos.engine.turn import Turn

# An entry changes one round, and the others of its game need not be worked out again.
CACHED_ROUNDS = 1000


class RackLeft(NamedTuple):
    value: int | None  # None if it was not asked for, because racks do not count
    tiles: int


class Adjustment(NamedTuple):
    """Points that the table has agreed on."""

    seat: int
    points: int
    note: str = ""


Written = Turn | Adjustment


@dataclass(frozen=True, eq=False)
class WrittenRound:
    """Turns and the racks at the end or, for a round that was added up on paper, totals."""

    order: tuple[int, ...]  # the seats that were dealt in, in turn
    starter: int = 0
    lines: tuple[Written, ...] = ()
    racks: tuple[RackLeft, ...] | None = None
    totals: tuple[int, ...] | None = None
    left: tuple[int, ...] = ()  # the seats that left before its end
    after: tuple[Adjustment, ...] = ()  # agreed once the ending was written down
    played_on: bool = False  # the game went on, although one who left had reached the target

    @property
    def every_line(self) -> tuple[Written, ...]:
        return self.lines + self.after

    @property
    def finishers(self) -> list[int]:
        """The seats that the racks or totals belong to."""
        return sorted(seat for seat in self.order if seat not in self.left)

    @property
    def turns(self) -> list[Turn]:
        return [line for line in self.lines if isinstance(line, Turn)]

    def with_lines(self, lines: Iterable[Written]) -> "WrittenRound":
        """The first tile among them is the opening."""
        marked, opened = [], False
        for line in lines:
            if isinstance(line, Turn) and not line.is_pass:
                opening, opened = not opened and line.figure is Figure.NONE, True
                line = line if line.opening == opening else replace(line, opening=opening)
            marked.append(line)
        return replace(self, lines=tuple(marked))


class ScoredRound(NamedTuple):
    tally: Tally
    lines: list[Entry]
    ending: list[Entry]  # for the racks, or the totals
    after: list[Entry]
    seems_over: bool  # by the count, unless the scorekeeper has already played on past it
    gone_out: list[int]  # likewise

    @property
    def entries(self) -> list[Entry]:
        return self.lines + self.ending + self.after


def check_seats(name: str, seats: Sequence[int], players: int) -> None:
    for seat in seats:
        check_whole(name, seat, 0, players - 1)
    if len(set(seats)) < len(seats):
        raise FormatError("seat_twice", name=name)
    if len(seats) < min(PLAYERS):
        raise FormatError("two_at_table")


def _check(written: WrittenRound, players: int, rules: Rules) -> None:
    check_seats("order", written.order, players)
    check_seats("order", written.finishers, players)
    for seat in (written.starter, *written.left, *(turn.seat for turn in written.turns)):
        check_whole("seat", seat, 0, players - 1)
        if seat not in written.order:
            raise FormatError("not_dealt_in", seat=seat)
    for line in written.every_line:
        if isinstance(line, Turn):
            line.check(rules)
        else:
            check_whole("seat", line.seat, 0, players - 1)
            check_whole("points", line.points, -MAX_POINTS, MAX_POINTS)
    for name, entries in (("racks", written.racks), ("totals", written.totals)):
        if entries is not None and len(entries) != len(written.finishers):
            raise FormatError("per_player", name=name)
    for points in written.totals or ():
        check_whole("totals", points, -MAX_POINTS, MAX_POINTS)
    for value, tiles in written.racks or ():
        check_whole("tiles", tiles, 0, len(rules.tiles))
        if value is not None or rules.count_racks:
            check_whole("value", value, 0, rack_value(rules.tiles) if tiles else 0)
    if [rack.tiles for rack in written.racks or ()].count(0) > 1:
        raise FormatError("two_out")


def _end(written: WrittenRound, tally: Tally) -> None:
    if written.racks:
        values = [0] * len(tally.sizes)
        for seat, rack in zip(written.finishers, written.racks, strict=True):
            values[seat], tally.sizes[seat] = rack.value or 0, rack.tiles
        tally.settle(values)
    elif written.totals:
        for seat, points in zip(written.finishers, written.totals, strict=True):
            tally.write(seat, (Item(Reason.ROUND, points),))
        tally.end = End.BLOCKED


def _adjust(adjustment: Adjustment, tally: Tally) -> Entry:
    tally.write(adjustment.seat, (Item(Reason.ADJUSTMENT, adjustment.points),))
    return tally.ledger[-1]


@lru_cache(maxsize=CACHED_ROUNDS)
def score_round(
    written: WrittenRound, players: int, rules: Rules, *, closed: bool = False
) -> ScoredRound:
    """A `closed` round is over even if its ending is missing, because another has followed."""
    _check(written, players, rules)
    dealt, size = len(written.order), rules.rack_size(len(written.order))
    tally = Tally([size] * players, len(rules.tiles) - dealt * size, rules, written.starter)
    tally.order = list(written.order)
    lines, miscounted = [], False
    for line in written.lines:
        if isinstance(line, Turn):
            miscounted = miscounted or tally.must_settle
            tally.take(line)
            lines.append(Entry(line.seat, line.score(rules)))
            if line.is_pass and not line.out_of_draws:
                tally.pool = 0
        else:
            lines.append(_adjust(line, tally))
    for seat in dict.fromkeys(written.left):
        tally.leave(seat)
    gone_out = [] if miscounted else [seat for seat in tally.order if not tally.sizes[seat]]
    played = len(tally.ledger)
    _end(written, tally)
    ending, after = tally.ledger[played:], [_adjust(line, tally) for line in written.after]
    if closed and not tally.end:
        tally.end = End.BLOCKED
    if written.played_on:
        tally.peaks = [peak if seat in tally.order else 0 for seat, peak in enumerate(tally.peaks)]
    return ScoredRound(tally, lines, ending, after, tally.must_settle and not miscounted, gone_out)
