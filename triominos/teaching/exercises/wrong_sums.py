"""The number that each slip leads to: a turn scored with one thing wrong.

A slip that makes no difference under the rules in hand gives the right number.
"""

from collections.abc import Iterator
from dataclasses import replace

from triominos.engine.figures import HEXAGONS, Figure
from triominos.engine.rules import Rules
from triominos.engine.scoring import Reason, Score, total
from triominos.engine.turn import Turn
from triominos.teaching.exercises.mistakes import Mistake

WrongSums = Iterator[tuple[int, Mistake]]

_SWAPS = {Figure.BRIDGE: Figure.HEXAGON, Figure.HEXAGON: Figure.BRIDGE}


def without(name: Reason, items: Score) -> int:
    return total(tuple(item for item in items if item.name is not name))


def wrong_sums(turn: Turn, rules: Rules) -> WrongSums:
    """The generator draws from these, so for a laid tile under `goliath` the order is fixed."""
    yield from _pass(turn, rules) if turn.is_pass else _tile(turn, rules)
    if (right := turn.points(rules)) < 0:
        yield -right, Mistake.MINUS_FORGOTTEN


def _tile(turn: Turn, rules: Rules) -> WrongSums:
    items, figure = turn.score(rules), turn.figure
    plain = replace(turn, figure=Figure.NONE, opening=False)
    if turn.points(rules) != plain.points(rules):
        yield without(Reason.TILE, items), Mistake.BONUS_ONLY
        yield plain.points(rules), _bonus_forgotten(turn)
    if figure in _SWAPS:
        yield replace(turn, figure=_SWAPS[figure]).points(rules), Mistake.SWAPPED
    if figure in HEXAGONS[1:]:
        fewer = HEXAGONS[: HEXAGONS.index(figure)]
        yield plain.points(rules) + (len(fewer) + 1) * rules.hexagon, Mistake.STACKED
        for other in fewer:
            yield replace(turn, figure=other).points(rules), Mistake.MISCOUNTED_HEXAGONS
    if turn.draws:
        yield replace(turn, draws=0).points(rules), Mistake.DRAWS_FORGOTTEN
    if turn.draws == rules.draw_limit:
        yield turn.points(rules) - rules.pass_penalty, Mistake.PASS_CHARGED
    if rules.one_point_tiles:
        for counted in (turn, plain):
            yield counted.points(rules.changed(one_point_tiles=False)), Mistake.NUMBERS_ADDED


def _bonus_forgotten(turn: Turn) -> Mistake:
    if turn.opening:
        return Mistake.OPENING_FORGOTTEN
    return Mistake.TWO_SIDES_PAYS if turn.figure is Figure.TWO_SIDES else Mistake.TILE_ONLY


def _pass(turn: Turn, rules: Rules) -> WrongSums:
    items = turn.score(rules)
    drawn, last = total(turn.cost_of_draws(rules)), items[-1]
    yield last.points, Mistake.PASS_ONLY if last.points else Mistake.DRAWS_FORGOTTEN
    if last.name is Reason.PASS:
        yield drawn, Mistake.PASS_FORGOTTEN
    elif last.points:
        yield drawn, Mistake.EMPTY_POOL_FORGOTTEN
    elif rules.draw_limit:
        yield drawn - rules.pass_penalty, Mistake.PASS_CHARGED
