"""Why one move is better than another, in terms that a player can check on the table."""

from enum import StrEnum
from typing import NamedTuple

from triominos.engine.board import Board
from triominos.engine.round import Move, Sight
from triominos.engine.rules import Rules
from triominos.engine.tiles import Placement, Tile
from triominos.engine.verdict import Verdict
from triominos.teaching.chances import unseen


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
    """The weightiest thing that `better` has and `move` lacks."""
    rules = sight.rules
    other = sight.board.judge(move, rules) if isinstance(move, Placement) else None
    if bonus(better, rules) > (bonus(other, rules) if other else 0):
        return Advantage(Why.CLOSES, better)
    if not other:
        return Advantage(Why.LAYS)
    if len(sight.rack) > 1 and (later := _later(sight, better.placement, other.placement)):
        return later
    if better.points > other.points:
        return Advantage(Why.MORE_POINTS, amount=better.points, against=other.points)
    return None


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
    either_way = {verdict.placement.tile for verdict in others}
    extra = [verdict for verdict in figures if verdict.placement.tile not in either_way]
    return max(extra, key=lambda verdict: bonus(verdict, rules), default=None)


def _later(sight: Sight, better: Placement, other: Placement) -> Advantage | None:
    good, bad = _Outlook(sight, better), _Outlook(sight, other)
    if closer := _extra_figure(good.own_figures, bad.own_figures, sight.rules):
        return Advantage(Why.SETS_UP, closer)
    if closer := _extra_figure(bad.their_figures, good.their_figures, sight.rules):
        return Advantage(Why.SAFER, closer)
    if (in_two := good.figure_in_two()) and not bad.figure_in_two():
        return in_two
    if better.tile.is_triple and not other.tile.is_triple:
        return Advantage(Why.SHEDS_TRIPLE)
    if good.own_fitting > bad.own_fitting:
        return Advantage(Why.SUITS_RACK, amount=good.own_fitting, against=bad.own_fitting)
    if good.their_fitting < bad.their_fitting:
        return Advantage(Why.HINDERS, amount=good.their_fitting, against=bad.their_fitting)
    return None
