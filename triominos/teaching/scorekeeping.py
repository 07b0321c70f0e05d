"""The last turns of a computer's round, as lines for a learner to score."""

from functools import lru_cache
from itertools import count, islice
from random import Random
from typing import NamedTuple

from triominos.engine.figures import HEXAGONS, Figure
from triominos.engine.round import DRAW, Round
from triominos.engine.rules import Rules
from triominos.engine.scoring import total
from triominos.engine.tiles import Placement
from triominos.teaching.exercises.kinds.endings import EndPoints
from triominos.teaching.exercises.kinds.lays import Points
from triominos.teaching.exercises.kinds.turns import Pass
from triominos.teaching.exercises.mistakes import Mistake
from triominos.teaching.players import most_points

SEATS = range(2)
TURNS = 12
MOST_DEALS = 100
LOOK_ALIKES = (Mistake.FLUSH, Mistake.FIVE_OF_SIX)


class Line(NamedTuple):
    seat: int
    exercise: Points | Pass | EndPoints

    @property
    def points(self) -> int:
        return total(self.exercise.items)


class WatchedRound(NamedTuple):
    lines: list[Line]  # the turns, and then each player's points for the end
    play: Round  # as it ended

    @property
    def true_sheet(self) -> list[int]:
        return [line.points for line in self.lines]

    def totals(self, sheet: list[int]) -> list[int]:
        """Each player's total, if these are the numbers on the lines."""
        totals = self.play.scores
        for line, written in zip(self.lines, sheet, strict=True):
            totals[line.seat] += written - line.points
        return totals

    @property
    def brought_forward(self) -> list[int]:
        return self.totals([0] * len(self.lines))


@lru_cache(maxsize=4)
def watched_round(seed: int, rules: Rules) -> WatchedRound:
    """The seed's first round that has everything to catch a scorekeeper out, or else its last."""
    rounds = (_played(f"{seed}/{deal}", rules) for deal in count())
    for watched in islice(filter(None, rounds), MOST_DEALS):
        if _has_everything(watched):
            break
    return watched


def _played(seed: str, rules: Rules) -> WatchedRound | None:
    play, random = Round.deal(len(SEATS), rules, seed), Random(seed)
    turns = []
    while not play.end:
        move = most_points(play.sight(), random)
        if move != DRAW:
            turns.append((play.seat, play.board, play.draws, move))
        play.move(move)
    if not any(play.racks):  # both went out in the last lap, which no exercise can ask about
        return None
    lines = [
        Line(seat, Points(id="", rules=rules, board=board, place=move, draws=draws))
        if isinstance(move, Placement)
        else Line(seat, Pass(id="", rules=rules, draws=draws))
        for seat, board, draws, move in turns[-TURNS:]
    ]
    ending = [Line(s, EndPoints(id="", rules=rules, racks=play.racks, seat=s)) for s in SEATS]
    return WatchedRound(lines + ending, play)


def _has_everything(watched: WatchedRound) -> bool:
    lays = [line.exercise for line in watched.lines if isinstance(line.exercise, Points)]
    figures = {lay.verdict.figure for lay in lays}
    return (
        Figure.BRIDGE in figures
        and not figures.isdisjoint(HEXAGONS)
        and any(lay.draws for lay in lays)
        and any(mistake in LOOK_ALIKES for lay in lays for _, mistake in lay.near_misses())
    )
