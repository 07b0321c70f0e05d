"""The coach. Like the computer players, it goes only by what the player could see."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from triominos.engine.board import Board
from triominos.engine.figures import Figure
from triominos.engine.grid import Cell
from triominos.engine.round import Move, Round, Sight
from triominos.engine.rules import Rules
from triominos.engine.tiles import Placement, Tile
from triominos.engine.verdict import Verdict
from triominos.teaching.chances import chance_of_holding, unseen
from triominos.teaching.lookahead import worth


class Why(StrEnum):
    GOES_OUT = "goes_out"
    ONLY_MOVE = "only_move"
    FIGURE = "figure"
    SETS_UP = "sets_up"
    MOST_POINTS = "most_points"
    SAFER = "safer"
    KEEPS_PLAYING = "keeps_playing"


class Hint(NamedTuple):
    verdict: Verdict
    why: Why


class Opening(NamedTuple):
    """A figure that a move has made possible."""

    cell: Cell
    figure: Figure
    tile: Tile
    chance: float  # that the next player holds the tile


class Moment(NamedTuple):
    """A move that cost points, as the coach estimates them."""

    step: int  # how many moves came before it
    cost: int
    better: Verdict


def _figures(board: Board, tiles: Iterable[Tile], rules: Rules) -> dict[Placement, Figure]:
    found = {p: board.figure_at(p.cell) for p in board.placements(tiles)}
    return {placement: figure for placement, figure in found.items() if rules.bonus(figure)}


def _made_possible(sight: Sight, laid: Placement, tiles: list[Tile]) -> dict[Placement, Figure]:
    before = _figures(sight.board, tiles, sight.rules)
    after = _figures(sight.board.place(laid), tiles, sight.rules)
    return {p: figure for p, figure in after.items() if before.get(p) != figure}


def left_open(sight: Sight, laid: Placement) -> list[Opening]:
    """What a move leaves for tiles that the player cannot see, the richest first."""
    hidden = unseen(sight)
    held = sight.rack_sizes[(sight.seat + 1) % len(sight.rack_sizes)]
    chance = chance_of_holding(1, len(hidden), held)
    found = _made_possible(sight, laid, hidden) if len(sight.rack) > 1 else {}
    openings = [Opening(p.cell, figure, p.tile, chance) for p, figure in found.items()]
    return sorted(openings, key=lambda opening: -sight.rules.bonus(opening.figure))


def missed(sight: Sight, move: Move) -> Verdict | None:
    """A figure that was there to be closed, and pays more than the move's own."""
    board, rules = sight.board, sight.rules
    taken = rules.bonus(board.figure_at(move.cell)) if isinstance(move, Placement) else 0
    richer = [p for p in sight.placements if rules.bonus(board.figure_at(p.cell)) > taken]
    return max((board.judge(p, rules) for p in richer), key=lambda v: v.points, default=None)


def hint(sight: Sight) -> Hint | None:
    """None if no tile fits."""
    if not sight.placements:
        return None
    best = max(sight.placements, key=lambda placement: worth(sight, placement))
    return Hint(sight.board.judge(best, sight.rules), _why(sight, best))


def _why(sight: Sight, best: Placement) -> Why:
    points = {p: sight.board.judge(p, sight.rules).points for p in sight.placements}
    highest = max(points, key=points.__getitem__)
    if len(sight.rack) == 1:
        return Why.GOES_OUT
    if sight.rules.bonus(sight.board.figure_at(best.cell)):
        return Why.FIGURE
    if len(points) == 1:
        return Why.ONLY_MOVE
    if _made_possible(sight, best, list(sight.rack)):
        return Why.SETS_UP
    if points[best] == points[highest]:
        return Why.MOST_POINTS
    safer = len(left_open(sight, best)) < len(left_open(sight, highest))
    return Why.SAFER if safer else Why.KEEPS_PLAYING


def costliest(dealt: Round, moves: Iterable[Move], seats: Iterable[int]) -> list[Moment]:
    """The three worst of these seats' moves, the worst first."""
    play, judged, moments = dealt.copy(), set(seats), []
    for step, move in enumerate(moves):
        sight = play.sight()
        if sight.seat in judged and (advice := hint(sight)):
            better = advice.verdict
            if isinstance(move, Placement):
                cost = worth(sight, better.placement) - worth(sight, move)
            else:
                cost = better.points + sight.rules.draw_penalty * sight.can_draw
            if round(cost) > 0:
                moments.append(Moment(step, round(cost), better))
        play.move(move)
    return sorted(moments, key=lambda moment: -moment.cost)[:3]
