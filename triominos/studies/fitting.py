"""Fits the weights of `thinks_ahead` by playing rounds with the engine.

The method is simultaneous perturbation (SPSA): raise a random half of the weights and lower the
others, play the same deals that way and the opposite way, and move towards whichever did better.
"""

from functools import partial
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from tqdm import trange

from triominos.engine.settings import check_whole
from triominos.studies.estimates import Estimate, average, share
from triominos.studies.matches import play_match
from triominos.teaching.lookahead import thinks_ahead
from triominos.teaching.players import Player, most_points
from triominos.teaching.weights import FITTED, Weights

DEALS_A_STEP = 10
# Both are in the logarithm of a weight, so that large and small weights move alike.
PROBE = 0.4
STRIDE = 0.25  # times the difference in the share of rounds won
STRIDE_AT = 80  # steps; a longer fit takes shorter strides, so that luck drifts no further


class Comparison(NamedTuple):
    """Shares of the rounds won against `most_points`, on the same deals."""

    new: Estimate
    present: Estimate
    gain: Estimate


def _wins(weights: Weights, deals: int, seed: int) -> list[float]:
    players: list[Player] = [partial(thinks_ahead, weights=weights), most_points]
    rows = play_match(players, deals=deals, seed=seed, workers=1, progress=False).rows
    return [row["wins"] for row in rows if row["player"] == 0]


def _moved(weights: Weights, direction: list[int], by: float) -> Weights:
    return Weights(*(w * exp(sign * by) for w, sign in zip(weights, direction, strict=True)))


def fit(steps: int, seed: int, start: Weights = FITTED) -> Weights:
    check_whole("steps", steps, 0, 1_000_000)
    weights, random = start, Random(f"fit/{seed}")
    for _ in trange(steps, disable=None):
        direction, deals = [random.choice((-1, 1)) for _ in weights], random.getrandbits(64)
        ahead, behind = (
            sum(_wins(_moved(weights, direction, by), DEALS_A_STEP, deals)) / DEALS_A_STEP
            for by in (PROBE, -PROBE)
        )
        weights = _moved(weights, direction, STRIDE * sqrt(STRIDE_AT / steps) * (ahead - behind))
    return Weights(*(float(f"{weight:.3g}") for weight in weights))


def compare(weights: Weights, deals: int, seed: int) -> Comparison:
    """On deals that played no part in the fit."""
    unseen = Random(f"compare/{seed}").getrandbits(64)
    new, present = _wins(weights, deals, unseen), _wins(FITTED, deals, unseen)
    gains = [one - other for one, other in zip(new, present, strict=True)]
    return Comparison(share(new), share(present), average(gains))
