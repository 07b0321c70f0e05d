"""A game written down move by move."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from triominos.engine.errors import FormatError, TriominosError, in_round
from triominos.engine.game import Game
from triominos.engine.opening import holder_of_highest
from triominos.engine.round import Move, Round, as_move
from triominos.engine.rules import Rules, Start
from triominos.engine.tiles import Tile

PERSON = "person"
SEAT_KINDS = (PERSON, "at_random", "most_points", "thinks_ahead")


class Seat(NamedTuple):
    name: str
    plays: str  # one of SEAT_KINDS


class RecordedRound(NamedTuple):
    racks: tuple[tuple[Tile, ...], ...]
    pool: tuple[Tile, ...]
    starter: int
    moves: tuple[Move, ...] = ()

    @classmethod
    def of(cls, dealt: Round, moves: tuple[Move, ...] = ()) -> "RecordedRound":
        racks = tuple(tuple(sorted(rack)) for rack in dealt.racks)
        return cls(racks, tuple(dealt.pool), dealt.seat, moves)

    def up_to(self, step: int) -> "RecordedRound":
        return self._replace(moves=self.moves[:step])

    def played(self, rules: Rules) -> Round:
        return _played(self, rules).copy()


def _dealt(recorded: RecordedRound, rules: Rules) -> Round:
    play = Round(recorded.racks, recorded.pool, rules, recorded.starter)
    size = rules.rack_size(len(play.racks))
    in_deal = len(play.pool) + sum(map(len, play.racks))
    if in_deal < len(rules.tiles) or any(len(rack) != size for rack in play.racks):
        raise FormatError("deal", count=size, tiles=len(rules.tiles))
    if rules.start is Start.HIGHEST_TRIPLE and play.seat != holder_of_highest(play.racks):
        raise FormatError("starter")
    return play


@lru_cache(maxsize=512)
def _played(recorded: RecordedRound, rules: Rules) -> Round:
    play = _dealt(recorded, rules)
    for number, move in enumerate(recorded.moves, 1):
        try:
            play.move(move)
        except TriominosError as error:
            raise FormatError("in_move", number=number, reason=error.phrase) from error
    return play


@dataclass(frozen=True)
class Record:
    seats: tuple[Seat, ...]
    rules: Rules
    round_limit: int | None
    seed: str
    rounds: tuple[RecordedRound, ...] = ()

    def game(self) -> Game:
        """The game so far. A record that breaks the rules raises `FormatError`."""
        game = Game(len(self.seats), self.rules, rounds=self.round_limit, seed=self.seed)
        for number, recorded in enumerate(self.rounds, 1):
            with in_round(number):
                game.next_round(recorded.played(self.rules))
        return game

    def with_next_deal(self) -> "Record":
        return replace(self, rounds=(*self.rounds, RecordedRound.of(self.game().next_round())))

    def with_move(self, move: Move) -> "Record":
        last = self.rounds[-1]
        last.played(self.rules).move(move)
        return self._with_last(
            last._replace(moves=(*last.moves, as_move(move, self.rules.tile_set)))
        )

    def taken_back_to(self, step: int) -> "Record":
        return self._with_last(self.rounds[-1].up_to(step))

    def _with_last(self, recorded: RecordedRound) -> "Record":
        return replace(self, rounds=(*self.rounds[:-1], recorded))
