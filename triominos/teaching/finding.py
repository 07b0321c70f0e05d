"""What a check of a reader's own code has found."""

from typing import NamedTuple

from triominos.engine.board import Board
from triominos.engine.grid import Cell
from triominos.engine.tiles import Placement
from triominos.words import Phrase


class Finding(NamedTuple):
    """What to say, and the position that it is about."""

    said: Phrase
    passed: bool = False
    board: Board | None = None
    move: Placement | None = None
    gap: Cell | None = None
    rack: str = ""
