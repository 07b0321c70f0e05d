"""Laying a tile in a round."""

from triominos.activities.core import hand
from triominos.activities.core.actions import stale
from triominos.engine.round import Round
from triominos.engine.verdict import Verdict


def attempt_from_rack(play: Round, lay: str) -> Verdict:
    """A late tap may carry the previous player's tile, which must not be shown to this one."""
    verdict = hand.attempt(play.board, lay, play.rules)
    if verdict.placement.tile not in play.racks[play.seat]:
        raise stale()
    return verdict
