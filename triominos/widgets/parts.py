"""The parts of the book that `show` knows by name. docs/python.md lists them."""

from collections.abc import Callable
from functools import partial

from triominos.activities.core.base import Activity
from triominos.activities.learn import pictures
from triominos.activities.learn.chart import Chart, Measured
from triominos.activities.learn.compare import Compare
from triominos.activities.learn.start import FiveMinutes
from triominos.activities.play.activity import Play
from triominos.activities.play.guided import Guided
from triominos.activities.practise.class_results import ClassResults
from triominos.activities.practise.endless import Endless, FinalTest
from triominos.activities.practise.lesson_plan import LessonPlan
from triominos.activities.practise.maker import QuestionMaker
from triominos.activities.practise.scorekeeper import Scorekeeper
from triominos.activities.practise.shared import SharedSet
from triominos.activities.table.backup import Backup
from triominos.activities.table.box_finder import BoxFinder
from triominos.activities.table.our_rules import OurCard, OurRules
from triominos.activities.table.pad.activity import ScorePad
from triominos.activities.table.quick_ruling import QuickRuling
from triominos.activities.table.referee import Referee
from triominos.activities.table.who_starts import WhoStarts
from triominos.views.board.examples import written
from triominos.widgets import stages
from triominos.widgets.reference import reference

GUIDED_SEED = 25265
GUIDED_MOVES = (
    "0,0:2-5-5 1,0:1-5-5 1,-1:5-1-4 2,-1:4-4-1 0,-1:5-1-2 2,0:1-2-4 1,1:5-1-1 3,0:3-4-2 "
    "2,1:2-1-1 0,-2:1-5-0 3,1:2-2-3 draw draw draw 3,-1:4-3-3 draw 2,-2:4-4-5 2,-3:5-5-4 "
    "1,-3:0-4-5 2,-4:5-5-3 1,-4:5-0-0 0,-4:0-0-0 0,-5:0-2-0"
)
COMPARED_LAYS = {
    "opening": written("opening"),
    "bridge": written("straight_bridge"),
    "double_hexagon": written("double_hexagon"),
    "two_sides": written("two_sides"),
}
COMPARED_ENDINGS = {"out": ["", "1-2-4 3-5-5"], "blocked": ["0-0-1 0-1-2", "3-4-5"]}
DIFFERING_TOPICS = "start opening drawing empty_pool going_out blocked game"


def _chart(name: str, *subject: object, language: str) -> Chart:
    return Chart(name, subject, language=language)


PARTS: dict[str, Callable[..., Activity]] = {
    # Tools
    "start": FiveMinutes,
    "play": Play,
    "guided-round": partial(Guided, GUIDED_SEED, GUIDED_MOVES),
    "score-pad": ScorePad,
    "backup": Backup,
    "who-starts": WhoStarts,
    "referee": Referee,
    "quick-ruling": QuickRuling,
    "box-finder": BoxFinder,
    "rules": OurRules,
    "rules-card": OurCard,
    "rule-sets": partial(Compare, COMPARED_LAYS, COMPARED_ENDINGS),
    # Exercises
    "course": stages.course,
    "scorekeeper": Scorekeeper,
    "final-test": FinalTest,
    "endless": Endless,
    "worksheet": stages.worksheet,
    # Teaching a group
    "shared-set": SharedSet,
    "question-maker": QuestionMaker,
    "class-results": ClassResults,
    "lesson-plan": LessonPlan,
    # Tables
    "six-lines": pictures.SixLines,
    "whole-set": pictures.WholeSet,
    "dealing": pictures.Dealing,
    "points": pictures.PointsTable,
    "differences": partial(pictures.Differences, DIFFERING_TOPICS),
    "gaps-table": partial(Measured, "gaps_dead gaps_no_such_tile gaps_already_down"),
    "rounds-table": partial(Measured, "bridges hexagons blocked starter_lead starter_wins"),
    # The API reference
    "engine-reference": partial(reference, "triominos"),
    "widgets-reference": partial(reference, "triominos.widgets"),
    "matches-reference": partial(reference, "triominos.matches"),
    # Charts
    "values-chart": partial(_chart, "tile_values"),
    "points-chart": partial(_chart, "points_sources"),
    "figures-chart": partial(_chart, "figure_counts"),
    **{f"tip-{tip}-chart": partial(_chart, "habits", tip) for tip in (1, 2, 3, 4)},
    "players-chart": partial(_chart, "matches"),
    "rounds-chart": partial(_chart, "game_lengths"),
}

# What `show` tells whoever gives it data. docs/changelog.md has the same table.
REPLACED_BY = {
    "bridge": "picture(board, move)",
    "hexagon": "picture(board, move)",
    "values": "show_tiles(tiles)",
    "rotate": 'show_tiles(tiles, "rotate")',
    "mirror": 'show_tiles(tile, "mirror")',
    "close-it": "try_move(board, rack, marked=cell)",
    "turn": "try_move(board, rack, pool=pool)",
    "bridge-test": 'explore("bridge", shape)',
    "hexagon-count": 'explore("hexagon", shape)',
    "look-alikes": "look_alikes(figure, moves)",
    "is-it-one": "look_alikes(figure, moves, ask=True)",
    "replay": "step_through(play)",
    "round-end": "round_end(racks)",
    "game-end": "round_end(racks, totals=totals)",
    "race-chart": "chart(game)",
    "points": "points_table(rules)",
    "rule": "rule(topic)",
    "stage": "stage(name, ids)",
    "tip-chart": 'show("tip-1-chart")',
    "measured": 'show("gaps-table") or show("rounds-table")',
}
