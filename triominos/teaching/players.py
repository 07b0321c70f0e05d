"""Computer players. A player is a function from what can be seen at the table to a move."""

from collections.abc import Callable, Sequence
from random import Random

from triominos.engine.round import DRAW, PASS, Move, Round, Sight
from triominos.engine.tiles import Placement

Player = Callable[[Sight, Random], Move]


def without_laying(sight: Sight) -> Move:
    return DRAW if sight.can_draw else PASS


def best_by(worth: Callable[[Placement], float], sight: Sight, random: Random) -> Move:
    """The placement worth most, with ties broken by lot."""
    if not sight.placements:
        return without_laying(sight)
    worths = [worth(placement) for placement in sight.placements]
    most = max(worths)
    return random.choice([p for p, w in zip(sight.placements, worths, strict=True) if w == most])


def at_random(sight: Sight, random: Random) -> Move:
    """Lays any tile that fits."""
    return random.choice(sight.placements) if sight.placements else without_laying(sight)


def most_points(sight: Sight, random: Random) -> Move:
    """Takes the most points now."""
    return best_by(lambda p: sight.board.judge(p, sight.rules).points, sight, random)


def play_out(play: Round, players: Sequence[Player], random: Random) -> Round:
    while not play.end:
        play.move(players[play.seat](play.sight(), random))
    return play
