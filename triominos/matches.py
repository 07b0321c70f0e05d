"""Matches between computer players, the book's or your own.

A player is a function `(sight, random)` that returns a placement, "draw" or "pass".
"""

from triominos.engine.round import Sight
from triominos.studies.matches import MatchResult, play_match
from triominos.teaching.lookahead import thinks_ahead
from triominos.teaching.players import at_random, most_points

__all__ = ["MatchResult", "Sight", "at_random", "most_points", "play_match", "thinks_ahead"]
