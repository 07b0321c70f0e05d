"""A round as the scorekeeper knows it: whose turn, how many tiles where, and the points.

A `Round` adds the tiles themselves. The score pad needs only this.
"""

from collections.abc import Sequence
from copy import copy
from enum import StrEnum
from typing import NamedTuple

from triominos.engine import scoring
from triominos.engine.errors import IllegalAction
from triominos.engine.rules import Rules
from triominos.engine.scoring import Score


class End(StrEnum):
    OUT = "out"
    BLOCKED = "blocked"


class Entry(NamedTuple):
    """A line of the ledger."""

    seat: int
    items: Score

    @property
    def points(self) -> int:
        return scoring.total(self.items)


class Tally:
    def __init__(self, sizes: Sequence[int], pool: int, rules: Rules, starter: int) -> None:
        self.rules = rules
        self.sizes = list(sizes)
        self.pool = pool
        self.seat = starter
        self.draws = 0  # in this turn
        self.passes = 0  # in a row, without drawing
        self.scores = [0] * len(sizes)
        self.peaks = [0] * len(sizes)  # a target counts at any moment, so keep the highs
        self.ledger: list[Entry] = []
        self.end: End | None = None
        self.winners: tuple[int, ...] = ()

    @property
    def can_draw(self) -> bool:
        return not self.end and self.pool > 0 and self.draws != self.rules.draw_limit

    @property
    def can_pass(self) -> bool:
        return not self.end and not self.can_draw

    @property
    def must_settle(self) -> bool:
        """Whether someone is out, or everyone has passed."""
        return 0 in self.sizes or self.passes >= len(self.sizes)

    def check_playing(self) -> None:
        if self.end:
            raise IllegalAction("round_over")

    def lay(self, items: Score) -> None:
        self.check_playing()
        self.sizes[self.seat] -= 1
        self.passes = 0
        self._end_turn(items)

    def draw(self) -> None:
        self.check_playing()
        if not self.can_draw:
            raise IllegalAction("draw_limit" if self.pool else "pool_empty", count=self.draws)
        self.pool -= 1
        self.draws += 1
        self.sizes[self.seat] += 1
        self.write(self.seat, scoring.for_draws(1, self.rules))

    def pass_turn(self) -> None:
        self.check_playing()
        if not self.can_pass:
            raise IllegalAction("pass_too_soon")
        self.note_pass()

    def note_pass(self) -> None:
        self.passes = 0 if self.draws else self.passes + 1
        self._end_turn(scoring.for_pass(self.draws, self.rules))

    def settle(self, values: Sequence[int]) -> None:
        """End the round, given what each rack is worth."""
        self.check_playing()
        self.winners, scores = scoring.settle(values, self.sizes, self.rules)
        self.end = End.OUT if 0 in self.sizes else End.BLOCKED
        for seat, items in enumerate(scores):
            if items:
                self.write(seat, items)

    def write(self, seat: int, items: Score) -> None:
        self.ledger.append(Entry(seat, items))
        self.scores[seat] += scoring.total(items)
        if self.scores[seat] > self.peaks[seat]:
            self.peaks[seat] = self.scores[seat]

    def copy(self) -> "Tally":
        twin = copy(self)
        twin.sizes, twin.scores = self.sizes.copy(), self.scores.copy()
        twin.peaks, twin.ledger = self.peaks.copy(), self.ledger.copy()
        return twin

    def _end_turn(self, items: Score) -> None:
        self.write(self.seat, items)
        self.draws = 0
        self.seat = (self.seat + 1) % len(self.sizes)
