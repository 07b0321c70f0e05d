"""A round as the scorekeeper knows it: whose turn, how many tiles where, and the points.

A `Round` adds the tiles themselves. The score pad needs only this.
"""

from collections.abc import Sequence
from copy import copy
from enum import StrEnum
from typing import NamedTuple

from triominos.engine import scoring
from triominos.engine.errors import IllegalAction
from triominos.engine.rules import Rules, Start
from triominos.engine.scoring import Score
from triominos.engine.turn import Turn

_ONE_DRAW = Turn(draws=1)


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
    def __init__(
        self, sizes: Sequence[int], pool: int, rules: Rules, starter: int, *, opened: bool = False
    ) -> None:
        self.rules = rules
        self._cost_of_draw = _ONE_DRAW.cost_of_draws(rules)
        self.sizes = list(sizes)
        self.pool = pool
        self.seat = self.starter = starter
        self.order = list(range(len(sizes)))  # the seats that play, in turn
        self.first_out: int | None = None
        self.opened = opened  # whether a tile has been laid
        self.draws = 0  # in this turn
        self.passes = 0  # in a row, without drawing
        self.scores = [0] * len(sizes)
        self.peaks = [0] * len(sizes)  # a target counts at any moment, so keep the highs
        self.ledger: list[Entry] = []
        self.end: End | None = None
        self.winners: tuple[int, ...] = ()

    @property
    def must_open(self) -> bool:
        """Whether the starter has to lay the tile that won the start."""
        return not self.opened and self.rules.start is Start.HIGHEST_TRIPLE

    @property
    def most_draws(self) -> int:
        """How many tiles this turn can take in all. A pass comes only after the last."""
        return 0 if self.must_open else min(self.rules.most_draws, self.draws + self.pool)

    @property
    def can_draw(self) -> bool:
        return not self.end and self.draws < self.most_draws

    @property
    def can_pass(self) -> bool:
        return not (self.end or self.must_open or self.can_draw)

    @property
    def must_settle(self) -> bool:
        """Whether someone is out and no lap is left to finish, or everyone has passed."""
        if self.first_out is not None:
            return not self.rules.finish_lap or self.seat == self.starter
        return self.passes >= len(self.order)

    def check_playing(self) -> None:
        if self.end:
            raise IllegalAction("round_over")

    def check_draws(self, draws: int) -> None:
        self.check_playing()
        if draws <= self.most_draws:
            return
        if self.must_open:
            raise IllegalAction("must_open")
        if self.most_draws == self.rules.draw_limit and self.pool:
            raise IllegalAction("draw_limit", count=self.most_draws)
        raise IllegalAction("pool_short" if self.pool else "pool_empty", count=self.pool)

    def check(self, turn: Turn) -> None:
        """Refuse a turn that the rules do not allow now."""
        self.check_draws(turn.draws)
        if turn.is_pass and self.must_open:
            raise IllegalAction("must_open")
        if turn.is_pass and turn.draws < self.most_draws:
            raise IllegalAction("pass_too_soon")

    def draw(self) -> None:
        self.pool = max(self.pool - 1, 0)
        self.draws += 1
        self.sizes[self.seat] += 1
        self.write(self.seat, self._cost_of_draw)

    def take(self, turn: Turn) -> None:
        """Write down a turn, or what is left of it. Each draw has its own line in the ledger."""
        self.seat = turn.seat
        while self.draws < turn.draws:
            self.draw()
        last_move = turn.score(self.rules)[turn.draws :]
        if turn.is_pass:
            self.passes = 0 if turn.draws else self.passes + 1
            self._end_turn(last_move)
        else:
            self.lay(last_move)

    def lay(self, items: Score) -> None:
        """End the turn with a tile that has been scored."""
        self.opened, self.passes = True, 0
        if self.sizes[self.seat] > 1:
            self.sizes[self.seat] -= 1
        else:
            self.sizes[self.seat] = 0
            self.first_out = self.seat if self.first_out is None else self.first_out
        self._end_turn(items)

    def _end_turn(self, items: Score) -> None:
        self.write(self.seat, items)
        self.draws, self.seat = 0, self.after(self.seat)

    def after(self, seat: int) -> int:
        return self.order[(self.order.index(seat) + 1) % len(self.order)]

    def leave(self, seat: int) -> None:
        """Play goes on without this seat, and its rack no longer counts."""
        following = self.after(seat)
        self.order = [other for other in self.order if other != seat]
        if self.seat == seat:
            self.seat = following
        if self.starter == seat:
            self.starter = following
        if self.first_out == seat:
            self.first_out = None

    def settle(self, values: Sequence[int]) -> None:
        """End the round, given what each seat's rack is worth."""
        self.check_playing()
        seats = sorted(self.order)
        sizes = [self.sizes[seat] for seat in seats]
        first_out = None if self.first_out is None else seats.index(self.first_out)
        ending = scoring.settle([values[seat] for seat in seats], sizes, self.rules, first_out)
        self.winners = tuple(seats[place] for place in ending.winners)
        self.end = End.OUT if 0 in sizes else End.BLOCKED
        for seat, items in zip(seats, ending.scores, strict=True):
            if items:
                self.write(seat, items)

    def write(self, seat: int, items: Score) -> None:
        self.ledger.append(Entry(seat, items))
        for item in items:
            self.scores[seat] += item.points
        if self.scores[seat] > self.peaks[seat]:
            self.peaks[seat] = self.scores[seat]

    def copy(self) -> "Tally":
        twin = copy(self)
        twin.sizes, twin.scores = self.sizes.copy(), self.scores.copy()
        twin.peaks, twin.ledger = self.peaks.copy(), self.ledger.copy()
        return twin
