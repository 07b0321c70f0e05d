"""Boards for Jupyter, and all else that the book's cells show."""

from triominos.widgets.board_editor import BoardEditor
from triominos.widgets.board_widget import BoardWidget
from triominos.widgets.exercise_widget import Exercise, ExerciseWidget
from triominos.widgets.lessons import (
    chart,
    explore,
    look_alikes,
    round_end,
    rule_slider,
    show_tiles,
    step_through,
    try_move,
)
from triominos.widgets.play_widget import PlayWidget
from triominos.widgets.showing import check, compare, picture, points_table, rule, show
from triominos.widgets.stages import stage

__all__ = [
    "BoardEditor",
    "BoardWidget",
    "Exercise",
    "ExerciseWidget",
    "PlayWidget",
    "chart",
    "check",
    "compare",
    "explore",
    "look_alikes",
    "picture",
    "points_table",
    "round_end",
    "rule",
    "rule_slider",
    "show",
    "show_tiles",
    "stage",
    "step_through",
    "try_move",
]
