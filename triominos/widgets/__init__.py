"""Boards for Jupyter, and all else that the book's cells show."""

from triominos.widgets.board_widget import BoardWidget
from triominos.widgets.exercise_widget import ExerciseWidget
from triominos.widgets.play_widget import PlayWidget
from triominos.widgets.showing import check, compare, picture, show

__all__ = ["BoardWidget", "ExerciseWidget", "PlayWidget", "check", "compare", "picture", "show"]
