"""Averages with 95% intervals, by the normal approximation, from one value a deal."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

_ERRORS = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """An average and the ends of its 95% interval."""

    mean: float
    low: float
    high: float


def average(values: Sequence[float]) -> Estimate:
    mean, margin = fmean(values), _ERRORS * stdev(values) / sqrt(len(values))
    return Estimate(mean, mean - margin, mean + margin)


def share(values: Sequence[float]) -> Estimate:
    """An average of values from 0 to 1, with an interval that stays between them."""
    mean, low, high = average(values)
    return Estimate(mean, max(low, 0.0), min(high, 1.0))


def ratio(parts: Sequence[float], wholes: Sequence[float]) -> Estimate:
    """A share of things that come several to a deal, and so are not independent."""
    mean, usual = sum(parts) / sum(wholes), fmean(wholes)
    return share([mean + (p - mean * w) / usual for p, w in zip(parts, wholes, strict=True)])
