"""Boards for Jupyter."""

from triominos.widgets.board_widget import BoardWidget

__all__ = ["BoardWidget"]
