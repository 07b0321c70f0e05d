"""A game record, read as the state of play."""

from functools import cached_property
from random import Random

from triominos.engine.formats import Table
from triominos.engine.record import PERSON, game_of, round_after, write_deal
from triominos.engine.round import Move, Round, as_move
from triominos.engine.rules import as_rules
from triominos.teaching.lookahead import thinks_ahead
from triominos.teaching.players import at_random, most_points

COMPUTERS = {player.__name__: player for player in (at_random, most_points, thinks_ahead)}


class GameInPlay:
    """Its methods write to the record; make a new one to see what they did."""

    def __init__(self, record: Table) -> None:
        self.record = record
        self.rules = as_rules(record["rules"])
        self.game = game_of(record)
        self.names: list[str] = [player["name"] for player in record["players"]]
        self.people = [s for s, player in enumerate(record["players"]) if player["plays"] == PERSON]

    @property
    def play(self) -> Round:
        return self.game.rounds[-1]

    @property
    def written(self) -> list[str]:
        moves: list[str] = self.record["rounds"][-1]["moves"]
        return moves

    @cached_property
    def moves(self) -> list[Move]:
        return [as_move(move) for move in self.written]

    @cached_property
    def movers(self) -> list[int]:
        """Who made each move. Every move writes one line in the ledger."""
        return [entry.seat for entry in self.play.ledger[: len(self.written)]]

    @property
    def computer_to_move(self) -> bool:
        return not self.play.end and self.play.seat not in self.people

    @property
    def last_by_a_person(self) -> int | None:
        steps = [step for step, seat in enumerate(self.movers) if seat in self.people]
        return steps[-1] if steps else None

    def before(self, step: int) -> Round:
        return round_after(self.record["rounds"][-1], self.rules, step)

    def deal(self) -> None:
        self.record["rounds"].append(write_deal(self.game.next_round()))

    def make(self, move: Move) -> None:
        self.play.move(move)
        self.written.append(str(move))

    def let_computer_move(self) -> None:
        """Its chance hangs on the seed and the moment alone, so a game can be repeated."""
        player = COMPUTERS[self.record["players"][self.play.seat]["plays"]]
        random = Random(f"{self.record['seed']}/{len(self.game.rounds)}/{len(self.written)}")
        self.make(player(self.play.sight(), random))
