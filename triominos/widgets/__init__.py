"""Boards for Jupyter."""

from triominos.widgets.board_widget import BoardWidget
from triominos.widgets.exercise_widget import ExerciseWidget
from triominos.widgets.play_widget import PlayWidget

__all__ = ["BoardWidget", "ExerciseWidget", "PlayWidget"]
