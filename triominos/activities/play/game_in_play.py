"""A game record, read as the state of play."""

from functools import cached_property
from random import Random

from triominos.engine.opening import draw_for_start
from triominos.engine.record import PERSON, Record, RecordedRound
from triominos.engine.round import Move, Round
from triominos.engine.rules import Start
from triominos.engine.tiles import Tile
from triominos.teaching import coach
from triominos.teaching.lookahead import thinks_ahead
from triominos.teaching.players import at_random, most_points

COMPUTERS = {player.__name__: player for player in (at_random, most_points, thinks_ahead)}


class GameInPlay:
    """A step is a number of moves into the latest round."""

    def __init__(self, record: Record) -> None:
        game = record.game()
        self.record = record
        self.rules = record.rules
        self.standings = game.standings
        self.round = game.rounds[-1]
        self.moves = record.rounds[-1].moves
        self.names = [seat.name for seat in record.seats]
        self.people = [n for n, seat in enumerate(record.seats) if seat.plays == PERSON]

    @property
    def shares_a_phone(self) -> bool:
        return len(self.people) > 1

    @cached_property
    def movers(self) -> list[int]:
        """Who made each move. Every move writes one line in the ledger."""
        return [entry.seat for entry in self.round.ledger[: len(self.moves)]]

    @property
    def computer_to_move(self) -> bool:
        return not self.round.end and self.round.seat not in self.people

    @property
    def last_by_a_person(self) -> int | None:
        steps = [step for step, seat in enumerate(self.movers) if seat in self.people]
        return steps[-1] if steps else None

    def before(self, step: int) -> Round:
        return self.record.rounds[-1].up_to(step).played(self.rules)

    def criticism(self, step: int) -> coach.Criticism | None:
        """Of the move that led to this step, if a person made it."""
        if not step or self.movers[step - 1] not in self.people:
            return None
        return coach.criticism(self.before(step - 1).sight(), self.moves[step - 1])

    def costliest_steps(self) -> list[int]:
        """Those that the people's worst moves led to, the worst first."""
        return [before + 1 for before in coach.costliest(self.before(0), self.moves, self.people)]

    def computer_move(self) -> Move:
        """Its luck depends only on the seed and the step, so that a game can be repeated."""
        player = COMPUTERS[self.record.seats[self.round.seat].plays]
        random = Random(f"{self.record.seed}/{len(self.record.rounds)}/{len(self.moves)}")
        return player(self.round.sight(), random)

    def drawn_for_start(self) -> list[dict[int, Tile]]:
        """The tile that each seat drew, in each draw.

        A record holds only who won. So this repeats the deal from the seed, and gives nothing
        if the recorded deal came from elsewhere.
        """
        players, seed = len(self.names), f"{self.record.seed}/{len(self.record.rounds) - 1}"
        dealt = RecordedRound.of(Round.deal(players, self.rules, seed), self.moves)
        if self.rules.start is not Start.DRAW or dealt != self.record.rounds[-1]:
            return []
        random = Random(seed)
        random.shuffle(list(self.rules.tiles))  # as `Round.deal` does before the draw
        return draw_for_start(players, random, self.rules.tiles)[1]
