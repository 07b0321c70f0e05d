"""Makes the exercises that look a move ahead, by taking a tile back from a figure."""

from random import Random

from triominos.documents.formats import Json
from triominos.engine.board import Board
from triominos.engine.errors import ImpossiblePosition
from triominos.engine.figures import Figure
from triominos.engine.grid import touching
from triominos.engine.tiles import TILES, spaced
from triominos.teaching.exercises.kinds.moves import Safe, SetUp
from triominos.teaching.exercises.positions import closing

KINDS: dict[str, type[SetUp | Safe]] = {SetUp.kind: SetUp, Safe.kind: Safe}


def _has_figure(board: Board) -> bool:
    return any(board.figure_at(p.cell) is not Figure.NONE for p in board.placements(TILES))


def _attempt(kind: str, figure: Figure, random: Random, size: int) -> Json | None:
    whole, last = closing(figure, random, size)
    first = random.choice([laid for laid in whole if laid.cell in touching(last.cell)])
    try:
        board = Board.parse([laid for laid in whole if laid != first])
    except ImpossiblePosition:
        return None
    if _has_figure(board):
        return None
    others = [tile for tile in whole.unplayed() if tile != last.tile and board.placements([tile])]
    # To set the figure up you hold its last tile. To give it away, someone else does.
    held = [first.tile, last.tile] if kind == SetUp.kind else [first.tile]
    rack = sorted(held + random.sample(others, min(len(others), 3 - len(held))))
    exercise = KINDS[kind](id=kind, board=board, rack=rack)
    if not 0 < len(exercise.right_moves) < len(exercise.legal_moves):
        return None
    return {"kind": kind, "board": str(board), "rack": spaced(rack)}


def a_move_ahead(kind: str, figure: Figure, random: Random, size: int) -> Json:
    """No figure can be closed yet, and some moves are right and some are wrong."""
    while not (definition := _attempt(kind, figure, random, size)):
        pass
    return definition
