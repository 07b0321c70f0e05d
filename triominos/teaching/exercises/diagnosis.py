"""Works out which misunderstanding would produce a wrong answer.

Each one is tried on the exercise. It is named only if it gives exactly the answer that was given.
"""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from triominos.engine.board import Board
from triominos.engine.figures import HEXAGONS, Figure
from triominos.engine.grid import Cell, cells_round, points_of
from triominos.engine.rules import RULE_SETS, Rules
from triominos.engine.scoring import Reason, Score, total
from triominos.engine.tiles import Placement, Tile, rack_value
from triominos.engine.verdict import Fault, Verdict
from triominos.teaching.exercises import kinds
from triominos.teaching.exercises.kinds import FITS, Exercise


class Mistake(StrEnum):
    BONUS_ONLY = "bonus_only"
    TILE_ONLY = "tile_only"
    SWAPPED = "swapped"
    STACKED = "stacked"
    MISCOUNTED_HEXAGONS = "miscounted_hexagons"
    FLUSH = "flush"
    FIVE_OF_SIX = "five_of_six"
    NO_TOUCH = "no_touch"
    MISSED_FIGURE = "missed_figure"
    DRAWS_FORGOTTEN = "draws_forgotten"
    PASS_ONLY = "pass_only"
    PASS_FORGOTTEN = "pass_forgotten"
    MINUS_FORGOTTEN = "minus_forgotten"
    GOING_OUT_FORGOTTEN = "going_out_forgotten"
    RACKS_FORGOTTEN = "racks_forgotten"
    LOSERS_SUBTRACT = "losers_subtract"
    BONUS_WHEN_BLOCKED = "bonus_when_blocked"
    OWN_RACK_FORGOTTEN = "own_rack_forgotten"
    STOPPED_EARLY = "stopped_early"
    OUT_WINS = "out_wins"
    OTHER_RULES = "other_rules"
    THIRD_CORNER = "third_corner"
    MIRRORED = "mirrored"
    POINT_TOUCH = "point_touch"
    ALREADY_DOWN = "already_down"
    LOWER_TILE = "lower_tile"


LESSONS = {
    mistake: lesson
    for lesson, mistakes in {
        "matching": (Mistake.THIRD_CORNER, Mistake.MIRRORED, Mistake.POINT_TOUCH),
        "turn": (Mistake.DRAWS_FORGOTTEN, Mistake.PASS_ONLY, Mistake.PASS_FORGOTTEN),
        "bridge": (Mistake.FLUSH, Mistake.NO_TOUCH),
        "hexagon": (Mistake.STACKED, Mistake.FIVE_OF_SIX, Mistake.ALREADY_DOWN),
        "variants": (Mistake.OTHER_RULES,),
    }.items()
    for mistake in mistakes
}
_OVERLOOKED = {
    Fault.CORNER_MISMATCH: Mistake.THIRD_CORNER,
    Fault.MIRRORED: Mistake.MIRRORED,
    Fault.DETACHED: Mistake.POINT_TOUCH,
}


class Diagnosis(NamedTuple):
    mistake: Mistake
    rule_set: str = ""  # for OTHER_RULES


# An answer, and the misunderstanding that leads to it.
Trails = Iterator[tuple[object, Mistake]]


def diagnose(exercise: Exercise, answer: str) -> list[Diagnosis]:
    if isinstance(exercise, kinds.Best):
        return [Diagnosis(mistake) for mistake in _worse_move(exercise, Placement.parse(answer))]
    return wrong_answers(exercise).get(answer, [])


def wrong_answers(exercise: Exercise) -> dict[str, list[Diagnosis]]:
    """Every wrong answer that has an explanation."""
    found: dict[str, list[Diagnosis]] = {}
    for answer, mistake in dict.fromkeys(_trails(exercise)):
        found.setdefault(str(answer), []).append(Diagnosis(mistake))
    for answer, name in _under_other_rules(exercise).items():
        found.setdefault(answer, []).append(Diagnosis(Mistake.OTHER_RULES, name))
    right = exercise.solutions()
    return {answer: diagnoses for answer, diagnoses in found.items() if answer not in right}


def _under_other_rules(exercise: Exercise) -> dict[str, str]:
    answers: dict[str, str] = {}
    draws = getattr(exercise, "draws", 0)
    if isinstance(exercise, kinds.Sum | kinds.Winner):
        for name, rules in RULE_SETS.items():
            if draws <= rules.most_draws:
                answers.setdefault(replace(exercise, rules=rules).solutions()[0], name)
    return answers


def _trails(exercise: Exercise) -> Trails:
    match exercise:
        case kinds.Fit():
            if exercise.verdict.fault in _OVERLOOKED:
                yield FITS, _OVERLOOKED[exercise.verdict.fault]
        case kinds.NameFigure():
            yield from _figures(exercise.board, exercise.verdict)
        case kinds.Points():
            yield from _move(exercise)
        case kinds.Pass():
            yield from wrong_sums(exercise.items, exercise.rules)
        case kinds.EndPoints():
            yield from _ending(exercise)
        case kinds.Winner():
            yield from _winner(exercise)
        case kinds.Gap():
            yield from _gap(exercise)


def _near_misses(board: Board, cell: Cell) -> Iterator[tuple[Figure, Mistake]]:
    """The figures that a tile here only seems to close."""
    figure = board.figure_at(cell)
    if figure is Figure.TWO_SIDES:
        yield Figure.BRIDGE, Mistake.FLUSH
    if figure is Figure.NONE and board:
        yield Figure.BRIDGE, Mistake.NO_TOUCH
    others = [sum(c in board.cells for c in cells_round(point)) for point in points_of(cell)]
    if figure not in HEXAGONS and 4 in others:
        yield Figure.HEXAGON, Mistake.FIVE_OF_SIX


def _figures(board: Board, verdict: Verdict) -> Trails:
    cell, figure = verdict.placement.cell, verdict.figure
    if verdict.fault in _OVERLOOKED:
        seeming = Figure.BRIDGE if verdict.fault is Fault.DETACHED else board.figure_at(cell)
        for answer in (seeming, Figure.NONE):
            yield answer, _OVERLOOKED[verdict.fault]
    if not verdict.legal:
        return
    yield from _near_misses(board, cell)
    if figure is not Figure.NONE:
        yield Figure.NONE, Mistake.MISSED_FIGURE
    if figure is Figure.BRIDGE:
        yield Figure.HEXAGON, Mistake.SWAPPED
    if figure in HEXAGONS:
        yield Figure.BRIDGE, Mistake.SWAPPED
        yield from ((other, Mistake.MISCOUNTED_HEXAGONS) for other in HEXAGONS)


def wrong_sums(items: Score, rules: Rules) -> Trails:
    """Slips in adding up a turn that need no board to explain."""
    right = total(items)

    def part(*names: object) -> int:
        return sum(item.points for item in items if item.name in names)

    figure = next((item.name for item in items if isinstance(item.name, Figure)), None)
    bonus = part(*Figure, Reason.OPENING)
    if bonus:
        yield right - part(Reason.TILE), Mistake.BONUS_ONLY
        yield right - bonus, Mistake.TILE_ONLY
    if figure in (Figure.BRIDGE, Figure.HEXAGON):
        yield right - 2 * bonus + rules.bridge + rules.hexagon, Mistake.SWAPPED
    if figure in HEXAGONS[1:]:
        yield right - bonus + (HEXAGONS.index(figure) + 1) * rules.hexagon, Mistake.STACKED
        for fewer in HEXAGONS[: HEXAGONS.index(figure)]:
            yield right - bonus + rules.bonus(fewer), Mistake.MISCOUNTED_HEXAGONS
    if part(Reason.DRAW):
        forgotten = Mistake.PASS_ONLY if part(Reason.PASS) else Mistake.DRAWS_FORGOTTEN
        yield right - part(Reason.DRAW), forgotten
    if part(Reason.PASS):
        yield right - part(Reason.PASS), Mistake.PASS_FORGOTTEN
    if right < 0:
        yield -right, Mistake.MINUS_FORGOTTEN


def _move(exercise: kinds.Points) -> Trails:
    board, verdict, rules = exercise.board, exercise.verdict, exercise.rules
    turn = exercise.turn
    if verdict.legal:
        yield from wrong_sums(exercise.items, rules)
        for figure, mistake in _near_misses(board, verdict.placement.cell):
            yield replace(turn, figure=figure).points(rules), mistake
    elif verdict.fault in _OVERLOOKED:
        for seeming in (turn, replace(turn, figure=Figure.NONE)):
            yield seeming.points(rules), _OVERLOOKED[verdict.fault]


def _ending(exercise: kinds.EndPoints) -> Trails:
    rules, own = exercise.rules, exercise.racks[exercise.seat]
    right, someone_out = total(exercise.items), not all(exercise.racks)
    if not own:
        yield right - rules.going_out, Mistake.GOING_OUT_FORGOTTEN
        yield rules.going_out, Mistake.RACKS_FORGOTTEN
    elif not exercise.items:
        yield -rack_value(own), Mistake.LOSERS_SUBTRACT
    else:
        yield right + rack_value(own), Mistake.OWN_RACK_FORGOTTEN
    if right < 0:
        yield -right, Mistake.MINUS_FORGOTTEN
    if not someone_out:
        yield right + rules.going_out, Mistake.BONUS_WHEN_BLOCKED


def _winner(exercise: kinds.Winner) -> Trails:
    leader = exercise.totals.index(max(exercise.totals))
    target = exercise.standings.target
    there = bool(target and exercise.totals[leader] >= target)
    if exercise.standings.over:
        yield leader, Mistake.STOPPED_EARLY if there else Mistake.RACKS_FORGOTTEN
    yield from ((seat, Mistake.OUT_WINS) for seat, rack in enumerate(exercise.racks) if not rack)


def _gap(exercise: kinds.Gap) -> Trails:
    a, b, c = exercise.board.needs(exercise.gap)
    for tile in exercise.tiles:
        if tile in exercise.matching:
            yield tile, Mistake.ALREADY_DOWN
        elif a is not None and b is not None and c is not None and tile == Tile(a, b, c):
            yield tile, Mistake.MIRRORED
        elif any(
            exercise.board.judge(Placement(exercise.gap, turn)).fault is Fault.CORNER_MISMATCH
            for turn in tile.turns
        ):
            yield tile, Mistake.THIRD_CORNER


def _worse_move(exercise: kinds.Best, placement: Placement) -> Iterator[Mistake]:
    verdict, best = exercise.board.judge(placement, exercise.rules), exercise.best[0]
    if verdict.fault in _OVERLOOKED:
        yield _OVERLOOKED[verdict.fault]
    elif verdict.legal:
        if verdict.figure is Figure.TWO_SIDES and not exercise.rules.two_sides:
            yield Mistake.FLUSH
        bigger = exercise.rules.bonus(best.figure) > exercise.rules.bonus(verdict.figure)
        yield Mistake.MISSED_FIGURE if bigger else Mistake.LOWER_TILE
