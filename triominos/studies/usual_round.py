"""What a usual round holds, from few enough deals to play while a page is being built."""

from collections import Counter
from collections.abc import Container
from functools import cache

from triominos.engine.round import Round
from triominos.engine.rules import GOLIATH
from triominos.studies.deals import lots
from triominos.teaching.players import most_points, play_out

DEALS = 200
PLAYERS = 2


@cache
def usual_rounds() -> list[Round]:
    """Played by two who take the most points."""
    seeds = (f"usual/{deal}" for deal in range(DEALS))
    players = [most_points] * PLAYERS
    return [play_out(Round.deal(PLAYERS, GOLIATH, seed), players, lots(seed)) for seed in seeds]


def _points(play: Round, names: Container[str]) -> list[int]:
    return [item.points for entry in play.ledger for item in entry.items if item.name in names]


def points_for(names: Container[str]) -> float:
    """What these items add to one player's score in an average round."""
    return sum(sum(_points(play, names)) for play in usual_rounds()) / (DEALS * PLAYERS)


def how_often(names: Container[str], most: int) -> list[float]:
    """The share of rounds in which these items turn up 0, 1, … and `most` or more times."""
    counts = Counter(min(len(_points(play, names)), most) for play in usual_rounds())
    return [counts[times] / DEALS for times in range(most + 1)]
