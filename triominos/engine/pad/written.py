"""A round that was played with real tiles and only written down, and what it comes to.

What is written is believed. The count of racks and pool only guides the next entry, so that
correcting one turn can never make a later one impossible.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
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


class RackLeft(NamedTuple):
    value: int
    tiles: int


class Adjustment(NamedTuple):
    """Points that the table has agreed on."""

    seat: int
    points: int
    note: str = ""


Written = Turn | Adjustment


class WrittenRound(NamedTuple):
    """Turns and the racks at the end or, for a round that was added up on paper, totals."""

    order: tuple[int, ...]  # the seats that were dealt in, in turn
    starter: int = 0
    lines: tuple[Written, ...] = ()
    racks: tuple[RackLeft, ...] | None = None
    totals: tuple[int, ...] | None = None
    left: tuple[int, ...] = ()  # the seats that left before its end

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
        return self._replace(lines=tuple(marked))


class ScoredRound(NamedTuple):
    """A scored round."""

    tally: Tally
    lines: list[Entry]
    ending: list[Entry]  # for the racks, or the totals
    seems_over: bool  # by the count, unless the scorekeeper has already played on past it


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
    for line in written.lines:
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
        check_whole("value", value, 0, rack_value(rules.tiles) if tiles else 0)
    if [rack.tiles for rack in written.racks or ()].count(0) > 1:
        raise FormatError("two_out")


def _end(written: WrittenRound, tally: Tally) -> None:
    if written.racks:
        values = [0] * len(tally.sizes)
        for seat, rack in zip(written.finishers, written.racks, strict=True):
            values[seat], tally.sizes[seat] = rack
        tally.settle(values)
    elif written.totals:
        for seat, points in zip(written.finishers, written.totals, strict=True):
            tally.write(seat, (Item(Reason.ROUND, points),))
        tally.end = End.BLOCKED


@lru_cache(maxsize=256)
def scored(
    written: WrittenRound, players: int, rules: Rules, *, closed: bool = False
) -> ScoredRound:
    """A `closed` round is over even if its ending is missing, because another has followed."""
    _check(written, players, rules)
    dealt, size = len(written.order), rules.rack_size(len(written.order))
    tally = Tally([size] * players, len(rules.tiles) - dealt * size, rules, written.starter)
    tally.order = list(written.order)
    lines, played_on = [], False
    for line in written.lines:
        if isinstance(line, Turn):
            played_on = played_on or tally.must_settle
            tally.take(line)
            lines.append(Entry(line.seat, line.score(rules)))
        else:
            tally.write(line.seat, (Item(Reason.ADJUSTMENT, line.points),))
            lines.append(tally.ledger[-1])
    for seat in dict.fromkeys(written.left):
        tally.leave(seat)
    played = len(tally.ledger)
    _end(written, tally)
    if closed and not tally.end:
        tally.end = End.BLOCKED
    return ScoredRound(tally, lines, tally.ledger[played:], tally.must_settle and not played_on)
