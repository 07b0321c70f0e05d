"""A game on the score pad: what the scorekeeper may write down, correct and strike out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from triominos.engine.errors import FormatError, IllegalAction, in_round
from triominos.engine.rules import Rules
from triominos.engine.sheet import RackLeft, Sheet, WrittenRound, scored
from triominos.engine.standings import Standings
from triominos.engine.turn import Turn

MAX_TURNS = 5000


@dataclass(frozen=True, eq=False)
class Pad:
    """Checked and scored as it is made. Rounds after the game's end are kept but not counted."""

    names: tuple[str, ...]
    rules: Rules
    round_limit: int | None
    rounds: tuple[WrittenRound, ...] = ()
    sheets: list[Sheet] = field(init=False, repr=False, default_factory=list)
    standings: Standings = field(init=False, repr=False)

    def __post_init__(self) -> None:
        if sum(len(written.turns) or 1 for written in self.rounds) > MAX_TURNS:
            raise FormatError("too_many_turns", limit=MAX_TURNS)
        players = len(self.names)
        object.__setattr__(self, "standings", Standings(players, self.rules, self.round_limit))
        for number, written in enumerate(self.rounds, 1):
            with in_round(number):
                sheet = scored(written, players, self.rules, closed=number < len(self.rounds))
            self.sheets.append(sheet)
            if not self.standings.over:
                self.standings.begin(sheet.tally)

    @property
    def counted(self) -> list[Sheet]:
        return self.sheets[: len(self.standings.tallies)]

    @property
    def in_play(self) -> Sheet | None:
        return self.counted[-1] if self.counted and not self.counted[-1].tally.end else None

    def with_round(self, written: WrittenRound) -> "Pad":
        if self.standings.over or self.in_play:
            raise IllegalAction("game_over" if self.standings.over else "round_unfinished")
        return replace(self, rounds=(*self.rounds, written))

    def without_round(self, index: int) -> "Pad":
        return replace(self, rounds=self.rounds[:index] + self.rounds[index + 1 :])

    def with_turn(self, turn: Turn) -> "Pad":
        if not self.in_play:
            raise IllegalAction("round_over")
        return self.with_line(len(self.rounds) - 1, len(self.rounds[-1].turns), turn)

    def with_line(self, index: int, line: int, turn: Turn) -> "Pad":
        """Write a turn on a new line of a round, or over an old one. The checks are the same."""
        written = self.rounds[index]
        before, after = written.turns[:line], written.turns[line + 1 :]
        tally = scored(WrittenRound(written.starter, before), len(self.names), self.rules).tally
        turn = replace(turn, opening=not (tally.opened or turn.is_pass))
        tally.check(turn)
        if len({replace(turn, tile=tile).points(self.rules) for tile in turn.possible_tiles}) > 1:
            raise IllegalAction("opening_needs_tile")
        return self._with_turns(index, (*before, turn), after)

    def without_line(self, index: int, line: int) -> "Pad":
        turns = self.rounds[index].turns
        return self._with_turns(index, turns[:line], turns[line + 1 :])

    def with_racks(self, index: int, racks: Iterable[RackLeft] | None) -> "Pad":
        racks = None if racks is None else tuple(racks)
        return self._with(index, self.rounds[index]._replace(racks=racks))

    def with_totals(self, index: int, totals: Iterable[int]) -> "Pad":
        return self._with(index, WrittenRound(totals=tuple(totals)))

    def _with_turns(self, index: int, first: Sequence[Turn], later: Sequence[Turn]) -> "Pad":
        """A later tile must not earn the opening bonus because the real opening has gone."""
        written = self.rounds[index].with_turns([*first, *later])
        for was, now in zip(later, written.turns[len(first) :], strict=True):
            if now.opening and now.points(self.rules) != was.points(self.rules):
                raise IllegalAction("opening_needed", name=self.names[now.seat])
        return self._with(index, written)

    def _with(self, index: int, written: WrittenRound) -> "Pad":
        return replace(self, rounds=(*self.rounds[:index], written, *self.rounds[index + 1 :]))
