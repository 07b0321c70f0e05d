"""The coach. Like the computer players, it goes only by what the player could see.

Hints and criticism both rank moves by `lookahead.worth`, so they cannot contradict each other.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from triominos.engine.round import Move, Round, Sight
from triominos.engine.tiles import Placement
from triominos.engine.verdict import Verdict
from triominos.teaching.advantages import ABOUT_FIGURES, Advantage, Why, advantage_over, bonus
from triominos.teaching.lookahead import worth, worths

WORTH_A_REMARK = 0.5  # points
MOMENTS = 3


class Advice(NamedTuple):
    verdict: Verdict  # of the move that the coach would make
    advantage: Advantage
    rival: Move | None = None  # the move that it has this advantage over


class Criticism(NamedTuple):
    better: Advice
    cost: float  # in points, as the coach estimates them


def hint(sight: Sight) -> Advice | None:
    """None if no tile fits."""
    if not sight.placements:
        return None
    ranked = worths(sight)
    verdicts = {placement: sight.board.judge(placement, sight.rules) for placement in ranked}
    best = verdicts.pop(max(ranked, key=ranked.__getitem__))
    if len(sight.rack) == 1:
        return Advice(best, Advantage(Why.GOES_OUT))
    if bonus(best, sight.rules):
        return Advice(best, Advantage(Why.CLOSES, best))
    if all(other.tile == best.placement.tile for other in verdicts) and not sight.board:
        return Advice(best, Advantage(Why.OPENS))
    if not verdicts:
        return Advice(best, Advantage(Why.ONLY_MOVE))

    # The move to argue against is the one that tempts most.
    rival = max(verdicts, key=lambda other: (verdicts[other].points, -ranked[other]))
    advantage = advantage_over(sight, best, rival) or Advantage(Why.AS_GOOD)
    points = [verdict.points for verdict in verdicts.values()]
    if (
        advantage.why not in ABOUT_FIGURES
        and best.points >= max(points)
        and best.points > min(points)
    ):
        return Advice(best, Advantage(Why.MOST_POINTS))
    return Advice(best, advantage, rival)


@lru_cache(maxsize=256)  # every view of a finished round asks about each of its moves
def criticism(sight: Sight, move: Move) -> Criticism | None:
    """None unless the coach's own move is better, for a reason that it can point at."""
    if not sight.placements:
        return None
    ranked = worths(sight)
    best = sight.board.judge(max(ranked, key=ranked.__getitem__), sight.rules)
    if isinstance(move, Placement):
        cost = ranked[best.placement] - worth(sight, move)
    else:
        cost = best.points + (sight.rules.draw_penalty if sight.can_draw else 0)
    advantage = advantage_over(sight, best, move) if cost > WORTH_A_REMARK else None
    return Criticism(Advice(best, advantage, move), cost) if advantage else None


def costliest(dealt: Round, moves: Iterable[Move], seats: Iterable[int]) -> dict[int, Criticism]:
    """The worst of these seats' moves, the worst first, by how many moves came before each."""
    play, judged, found = dealt.copy(), set(seats), {}
    for step, move in enumerate(moves):
        if play.seat in judged and (fault := criticism(play.sight(), move)):
            found[step] = fault
        play.move(move)
    return dict(sorted(found.items(), key=lambda moment: -moment[1].cost)[:MOMENTS])
