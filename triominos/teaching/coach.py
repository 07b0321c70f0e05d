"""The coach. Like the computer players, it goes only by what the player could see.

Hints and criticism both rank moves by `lookahead.worth`, so they cannot contradict each other.
"""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from triominos.engine.round import Move, Round, Sight
from triominos.engine.tiles import Placement
from triominos.engine.verdict import Verdict
from triominos.teaching.advantages import (
    ABOUT_FIGURES,
    Advantage,
    Why,
    advantage_over,
    bonus,
    can_wait,
)
from triominos.teaching.lookahead import worth, worths

WORTH_A_REMARK = 0.5  # points
MOMENTS = 3


class Advice(NamedTuple):
    verdict: Verdict  # of the move that the coach would make
    advantage: Advantage
    rival: Move | None = None  # the move that it has this advantage over
    postponed: Verdict | None = None  # the rival, if it earns more now and can wait


class Criticism(NamedTuple):
    better: Advice
    cost: float  # in points, as the coach estimates them


class SecondTry(StrEnum):
    SAME = auto()
    NO_BETTER = auto()
    BETTER = auto()
    BEST = auto()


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
    richer = verdicts[rival]
    waits = richer.points > best.points and can_wait(sight, best, richer)
    return Advice(best, advantage, rival, richer if waits else None)


@lru_cache(maxsize=256)  # every view of a finished round asks about each of its moves
def criticism(sight: Sight, move: Move) -> Criticism | None:
    """None unless the coach's own move is better, for a reason that it can point at.

    A move that earns fewer points at once counts as better only if the other can wait.
    """
    if not sight.placements:
        return None
    ranked = worths(sight)
    best = sight.board.judge(max(ranked, key=ranked.__getitem__), sight.rules)
    made = sight.board.judge(move, sight.rules) if isinstance(move, Placement) else None
    if made:
        cost = ranked[best.placement] - worth(sight, made.placement)
    else:
        cost = best.points + (sight.rules.draw_penalty if sight.can_draw else 0)
    richer = made if made and made.points > best.points else None
    if cost <= WORTH_A_REMARK or (richer and not can_wait(sight, best, richer)):
        return None
    advantage = advantage_over(sight, best, move)
    return Criticism(Advice(best, advantage, move, richer), cost) if advantage else None


def second_try(sight: Sight, made: Move, tried: Placement) -> SecondTry:
    """How a legal placement compares with a move that the coach has criticised."""
    if tried == made:
        return SecondTry.SAME
    ranked, found = worths(sight), worth(sight, tried)
    if found >= max(ranked.values()) - WORTH_A_REMARK:
        return SecondTry.BEST
    improves = not isinstance(made, Placement) or found > worth(sight, made) + WORTH_A_REMARK
    return SecondTry.BETTER if improves else SecondTry.NO_BETTER


def costliest(dealt: Round, moves: Iterable[Move], seats: Iterable[int]) -> dict[int, Criticism]:
    """The worst of these seats' moves, the worst first, by how many moves came before each."""
    play, judged, found = dealt.copy(), set(seats), {}
    for step, move in enumerate(moves):
        if play.seat in judged and (fault := criticism(play.sight(), move)):
            found[step] = fault
        play.move(move)
    return dict(sorted(found.items(), key=lambda moment: -moment[1].cost)[:MOMENTS])
