"""A game record, read as the state of play."""

from functools import cached_property
from random import Random

from triominos.engine.record import PERSON, Record
from triominos.engine.round import Move, Round
from triominos.teaching.lookahead import thinks_ahead
from triominos.teaching.players import at_random, most_points

COMPUTERS = {player.__name__: player for player in (at_random, most_points, thinks_ahead)}


class GameInPlay:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.rules = record.rules
        self.game = record.game()
        self.names = [seat.name for seat in record.seats]
        self.people = [n for n, seat in enumerate(record.seats) if seat.plays == PERSON]
        self.moves = record.rounds[-1].moves

    @property
    def play(self) -> Round:
        return self.game.rounds[-1]

    @cached_property
    def movers(self) -> list[int]:
        """Who made each move. Every move writes one line in the ledger."""
        return [entry.seat for entry in self.play.ledger[: len(self.moves)]]

    @property
    def computer_to_move(self) -> bool:
        return not self.play.end and self.play.seat not in self.people

    @property
    def last_by_a_person(self) -> int | None:
        steps = [step for step, seat in enumerate(self.movers) if seat in self.people]
        return steps[-1] if steps else None

    def before(self, step: int) -> Round:
        return self.record.rounds[-1].up_to(step).played(self.rules)

    def computer_move(self) -> Move:
        """Its chance hangs on the seed and the moment alone, so a game can be repeated."""
        player = COMPUTERS[self.record.seats[self.play.seat].plays]
        random = Random(f"{self.record.seed}/{len(self.game.rounds)}/{len(self.moves)}")
        return player(self.play.sight(), random)
