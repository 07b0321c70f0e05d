"""Works out what went wrong in a wrong answer, and which lesson would help.

Every wrong choice or move has one reason. A typed number has those slips that give exactly it.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from triominos.engine.board import Board
from triominos.engine.figures import HEXAGONS, Figure
from triominos.engine.grid import Cell, cells_round, points_of
from triominos.engine.rules import RULE_SETS, Finish
from triominos.engine.tiles import Tile
from triominos.engine.verdict import Fault, Verdict
from triominos.teaching.exercises import kinds
from triominos.teaching.exercises.kinds import FITS, NO_FIT, NOBODY, SHARED, Exercise
from triominos.teaching.exercises.mistakes import ABOUT_THE_BONUS, LESSON_FOR, Mistake
from triominos.teaching.exercises.topics import subject_and_lesson
from triominos.teaching.exercises.wrong_sums import WrongSums, wrong_end_points, wrong_sums

MOST_REASONS = 2


class Diagnosis(NamedTuple):
    mistake: Mistake
    rule_set: str = ""  # for OTHER_RULES


def diagnose(exercise: Exercise, answer: str) -> list[Diagnosis]:
    """The likeliest comes first. A number that no known slip leads to has none."""
    if mistake := _wrong_choice(exercise, answer):
        return [Diagnosis(mistake)]
    return wrong_numbers(exercise).get(answer, [])


def lesson_for(exercise: Exercise, answer: str) -> str:
    """The lesson about the mistake behind a wrong answer or, failing that, about the exercise."""
    mistake = next((found.mistake for found in diagnose(exercise, answer)), None)
    figure = Figure.NONE
    match exercise:
        case kinds.Lay():
            figure = exercise.verdict.figure
        case kinds.Best():
            figure = exercise.best[0].figure
        case kinds.Slip() if exercise.slipped:
            # Whatever they chose, they overlooked the slip on the sheet.
            turn, written = exercise.lines[exercise.slipped[0]]
            slips = (slip for number, slip in wrong_sums(turn, exercise.rules) if number == written)
            mistake, figure = next(slips, None), turn.figure
    if mistake in ABOUT_THE_BONUS and figure is not Figure.NONE:
        return "hexagon" if figure in HEXAGONS else "bridge"
    return LESSON_FOR[mistake] if mistake in LESSON_FOR else subject_and_lesson(exercise)[1]


# Typed numbers


def wrong_numbers(exercise: Exercise) -> dict[str, list[Diagnosis]]:
    """Every wrong number that has an explanation of its own."""
    if not isinstance(exercise, kinds.Sum) or NO_FIT in exercise.solutions():
        return {}
    found: dict[str, list[Diagnosis]] = {}
    # Leaving something out is likelier than swapping two figures.
    slips = sorted(dict.fromkeys(_slips(exercise)), key=lambda slip: slip[1] is Mistake.SWAPPED)
    for number, mistake in slips:
        found.setdefault(str(number), []).append(Diagnosis(mistake))
    for answer, name in _under_other_rules(exercise):
        found.setdefault(answer, [Diagnosis(Mistake.OTHER_RULES, name)])
    right = exercise.solutions()
    return {answer: found[answer][:MOST_REASONS] for answer in found if answer not in right}


def _slips(exercise: Exercise) -> WrongSums:
    match exercise:
        case kinds.Points(turn=turn, rules=rules):
            yield from wrong_sums(turn, rules)
            for figure, mistake in _near_misses(exercise.board, exercise.place.cell):
                yield replace(turn, figure=figure).points(rules), mistake
        case kinds.Pass():
            yield from wrong_sums(exercise.turn, exercise.rules)
        case kinds.EndPoints():
            yield from wrong_end_points(exercise)


def _under_other_rules(exercise: Exercise) -> Iterator[tuple[str, str]]:
    draws = exercise.draws if isinstance(exercise, kinds.Points | kinds.Pass) else 0
    for name, rules in RULE_SETS.items():
        # The children's scores are 0, 1, 2 and so on, which are typed for all sorts of reasons.
        if draws <= rules.most_draws and not rules.one_point_tiles:
            yield replace(exercise, rules=rules).solutions()[0], name


def _near_misses(board: Board, cell: Cell) -> Iterator[tuple[Figure, Mistake]]:
    """The figures that a tile here only seems to close."""
    figure = board.figure_at(cell)
    if figure is Figure.TWO_SIDES:
        yield Figure.BRIDGE, Mistake.FLUSH
    if figure is Figure.NONE and board:
        yield Figure.BRIDGE, Mistake.NO_TOUCH
    others = [[c for c in cells_round(point) if c in board.cells] for point in points_of(cell)]
    if figure in (Figure.NONE, Figure.TWO_SIDES) and 4 in map(len, others):
        yield Figure.HEXAGON, Mistake.FIVE_OF_SIX


# Choices and moves


def _wrong_choice(exercise: Exercise, answer: str) -> Mistake | None:
    """None for a number that has to be explained as a sum."""
    match exercise:
        case kinds.Fit():
            return _fit(exercise, answer)
        case kinds.Lay() if not exercise.verdict.legal:
            return Mistake.MISFIT
        case kinds.Lay() if answer == NO_FIT:
            return Mistake.DOES_FIT
        case kinds.NameFigure():
            return _figure(exercise, Figure(answer))
        case kinds.Winner():
            return _winner(exercise, answer)
        case kinds.GapQuestion():
            return Mistake.CAN_BE_FILLED if answer == NO_FIT else _gap(exercise, Tile.parse(answer))
        case kinds.StillOpen():
            return _still_open(exercise, answer)
        case kinds.Best():
            return _move(exercise, exercise.board.judge(answer, exercise.rules))
        case kinds.Slip():
            return Mistake.MISSED_SLIP if answer == NOBODY else Mistake.LINE_IS_RIGHT
    return None


def _fit(exercise: kinds.Fit, answer: str) -> Mistake:
    if answer == FITS:
        return Mistake.MISFIT
    if answer == Fault.MIRRORED:
        return Mistake.REAL_TILE
    if answer == Fault.DETACHED:
        return Mistake.SHARES_SIDE if exercise.board else Mistake.FIRST_TILE
    meets = exercise.board.needs(exercise.place.cell)[int(answer)]
    return Mistake.CORNER_FREE if meets is None else Mistake.CORNER_AGREES


def _figure(exercise: kinds.NameFigure, named: Figure) -> Mistake:
    closed = exercise.verdict.figure
    if not exercise.board:
        return Mistake.FIRST_TILE
    if seeming := dict(_near_misses(exercise.board, exercise.place.cell)).get(named):
        return seeming
    if named is Figure.NONE:
        return Mistake.TWO_SIDES_PAYS if closed is Figure.TWO_SIDES else Mistake.MISSED_FIGURE
    if named is Figure.TWO_SIDES:
        return Mistake.MISSED_FIGURE if closed in HEXAGONS else Mistake.ONE_SIDE
    if named is Figure.BRIDGE or (named, closed) == (Figure.HEXAGON, Figure.BRIDGE):
        return Mistake.SWAPPED
    return Mistake.MISCOUNTED_HEXAGONS if closed in HEXAGONS else Mistake.NO_HEXAGON


def _winner(exercise: kinds.Winner, answer: str) -> Mistake:
    standings = exercise.standings
    if not standings.over:
        return Mistake.NOT_OVER
    if answer == NOBODY:
        return Mistake.IS_OVER
    if answer != SHARED and int(answer) in standings.winners:
        return Mistake.TIED
    if exercise.rules.finish is Finish.ROUND_WINNER and len(standings.reached) > 1:
        return Mistake.ROUND_WINNER
    if answer == SHARED:
        return Mistake.NOT_TIED
    before = exercise.totals[int(answer)]
    if standings.target and before >= standings.target:
        return Mistake.STOPPED_EARLY
    if not exercise.racks[int(answer)]:
        return Mistake.OUT_WINS
    return Mistake.END_FORGOTTEN if before == max(exercise.totals) else Mistake.BEHIND


def _gap(exercise: kinds.GapQuestion, tile: Tile) -> Mistake:
    if tile in exercise.matching:
        return Mistake.ALREADY_DOWN
    needed = [number for number in exercise.board.needs(exercise.gap) if number is not None]
    return Mistake.MIRRORED if sorted(needed) == list(tile) else Mistake.MISFIT


def _still_open(exercise: kinds.StillOpen, answer: str) -> Mistake:
    if answer == Fault.MIRRORED:
        return Mistake.TILE_EXISTS
    if exercise.verdict.fault is Fault.MIRRORED:
        return Mistake.NO_SUCH_TILE
    return Mistake.IS_DOWN if answer == FITS else Mistake.NOT_DOWN


def _move(exercise: kinds.Best, verdict: Verdict) -> Mistake:
    if not verdict.legal:
        return Mistake.MISFIT
    if isinstance(exercise, kinds.ThinkAhead):
        return Mistake.GIVES_AWAY if isinstance(exercise, kinds.Safe) else Mistake.NOTHING_SET_UP
    return (
        Mistake.MISSED_BONUS if _bonus(exercise.best[0]) > _bonus(verdict) else Mistake.LOWER_TILE
    )


def _bonus(verdict: Verdict) -> int:
    tile, *_ = verdict.items
    return verdict.points - tile.points
