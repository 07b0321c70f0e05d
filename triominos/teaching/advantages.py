"""Why one move is better than another, in terms that a player can check on the table."""

from collections.abc import Iterator
from enum import StrEnum
from operator import sub
from typing import NamedTuple

from triominos.engine.board import Board
from triominos.engine.figures import HEXAGONS
from triominos.engine.round import Move, Sight
from triominos.engine.rules import Rules
from triominos.engine.tiles import Placement, Tile
from triominos.engine.verdict import Verdict
from triominos.teaching.chances import unseen
from triominos.teaching.lookahead import Terms, terms

MAIN_SHARE = 0.5  # of the lead that the better move has: a reason must account for this much
FAR_FROM_OUT = 3  # tiles on a rack


class Why(StrEnum):
    # Against another move
    CLOSES = "closes"
    LAYS = "lays"
    SAFER = "safer"
    SETS_UP = "sets_up"
    SETS_UP_IN_TWO = "sets_up_in_two"
    SHEDS_TRIPLE = "sheds_triple"
    SUITS_RACK = "suits_rack"
    HINDERS = "hinders"
    MORE_POINTS = "more_points"
    # In a hint only
    GOES_OUT = "goes_out"
    OPENS = "opens"
    ONLY_MOVE = "only_move"
    MOST_POINTS = "most_points"
    AS_GOOD = "as_good"


ABOUT_FIGURES = (Why.CLOSES, Why.SAFER, Why.SETS_UP, Why.SETS_UP_IN_TWO)


class Advantage(NamedTuple):
    why: Why
    closer: Verdict | None = None  # the tile that closes the figure in question
    first: Placement | None = None  # what has to be laid before that one
    amount: int = 0  # of tiles or points, with the better move
    against: int = 0  # the same, with the other move


def bonus(verdict: Verdict, rules: Rules) -> int:
    return rules.bonus(verdict.figure)


def advantage_over(sight: Sight, better: Verdict, move: Move) -> Advantage | None:
    """Why the coach prefers `better` to `move`, if the main reason shows on the table."""
    rules = sight.rules
    other = sight.board.judge(move, rules) if isinstance(move, Placement) else None
    if bonus(better, rules) > (bonus(other, rules) if other else 0):
        return Advantage(Why.CLOSES, better)
    if not other:
        return Advantage(Why.LAYS)
    gains = Terms(*map(sub, terms(sight, better.placement), terms(sight, other.placement)))
    reasons = sorted(_reasons(sight, better, other, gains), key=lambda reason: -reason[0])
    if reasons and reasons[0][0] >= MAIN_SHARE * gains.worth > 0:
        return reasons[0][1]
    return None


def can_wait(sight: Sight, better: Verdict, richer: Verdict) -> bool:
    """Whether the points that `richer` earns now should still be there after `better`."""
    rules, placement = sight.rules, richer.placement
    board = sight.board.place(better.placement)
    others = [size for seat, size in enumerate(sight.rack_sizes) if seat != sight.seat]
    if min(others) < FAR_FROM_OUT:
        return False
    if not bonus(richer, rules):
        return bool(board.placements([placement.tile]))
    # No other tile fits a figure's gap, but one that is laid beside a bridge can spoil it.
    if richer.figure not in HEXAGONS and len(others) > 1:
        return False
    tables = [board, *map(board.place, board.placements(unseen(sight)))]
    verdicts = (table.judge(placement, rules) for table in tables)
    return all(verdict.legal and verdict.points >= richer.points for verdict in verdicts)


class _Outlook:
    """What a placement leaves for the player's own tiles, and for those that they cannot see."""

    def __init__(self, sight: Sight, placement: Placement) -> None:
        self.rules, self.board = sight.rules, sight.board.place(placement)
        self.rack = self.board.unplayed(sight.rack)
        self.own_figures = self._figures(self.board, self.rack)
        self.their_figures = self._figures(self.board, unseen(sight))
        self.own_fitting = self._fitting(self.rack)
        self.their_fitting = self._fitting(unseen(sight))

    def _figures(self, board: Board, tiles: list[Tile]) -> list[Verdict]:
        closing = [p for p in board.placements(tiles) if self.rules.bonus(board.figure_at(p.cell))]
        return [board.judge(placement, self.rules) for placement in closing]

    def _fitting(self, tiles: list[Tile]) -> int:
        return len({placement.tile for placement in self.board.placements(tiles)})

    def figure_in_two(self) -> Advantage | None:
        for first in self.board.placements(self.rack):
            for closer in self._figures(self.board.place(first), self.rack):
                if closer not in self.own_figures:
                    return Advantage(Why.SETS_UP_IN_TWO, closer, first)
        return None


def _extra_figure(figures: list[Verdict], others: list[Verdict], rules: Rules) -> Verdict | None:
    """If `figures` pay more in all, the richest whose tile closes nothing among `others`."""
    if sum(bonus(v, rules) for v in figures) <= sum(bonus(v, rules) for v in others):
        return None
    either_way = {verdict.placement.tile for verdict in others if bonus(verdict, rules)}
    extra = [v for v in figures if bonus(v, rules) and v.placement.tile not in either_way]
    return max(extra, key=lambda verdict: bonus(verdict, rules), default=None)


def _reasons(
    sight: Sight, better: Verdict, other: Verdict, gains: Terms
) -> Iterator[tuple[float, Advantage]]:
    """Each thing that `better` has and `other` lacks, with what the coach thinks it worth."""
    rules = sight.rules
    if better.points > other.points:
        yield gains.points, Advantage(Why.MORE_POINTS, amount=better.points, against=other.points)
    if len(sight.rack) == 1:
        return
    good, bad = _Outlook(sight, better.placement), _Outlook(sight, other.placement)
    # A figure that one move closes and the other only puts off is no advantage.
    closer = _extra_figure([*good.own_figures, better], [*bad.own_figures, other], rules)
    if closer and closer != better:
        yield gains.points + gains.own_figures, Advantage(Why.SETS_UP, closer)
    if closer := _extra_figure(bad.their_figures, good.their_figures, rules):
        yield gains.their_figures, Advantage(Why.SAFER, closer)
    in_two = good.figure_in_two()
    if in_two and not bad.figure_in_two():
        yield gains.figures_in_two, in_two
    if better.placement.tile.is_triple and not other.placement.tile.is_triple:
        yield gains.rack, Advantage(Why.SHEDS_TRIPLE)
    if good.own_fitting > bad.own_fitting:
        suits = Advantage(Why.SUITS_RACK, amount=good.own_fitting, against=bad.own_fitting)
        yield gains.own_places, suits
    if good.their_fitting < bad.their_fitting:
        hinders = Advantage(Why.HINDERS, amount=good.their_fitting, against=bad.their_fitting)
        yield gains.their_places, hinders
