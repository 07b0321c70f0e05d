"""The table in words, for someone who cannot see it."""

from collections.abc import Sequence
from functools import lru_cache

from triominos.engine.board import Board
from triominos.engine.figures import shared_sides
from triominos.engine.grid import Cell, cells_round, corner_name, points_of
from triominos.engine.tiles import Placement
from triominos.words import Words


def place(cell: Cell, words: Words) -> str:
    way = "up" if cell.points_up else "down"
    return words(f"describe.place_{way}", row=cell.row, col=cell.col)


def _corner(cell: Cell, corner: int, words: Words) -> str:
    return words(f"corner.{corner_name(cell, corner)}")


@lru_cache(maxsize=2048)
def tile_label(placement: Placement, language: str) -> str:
    words, (cell, corners) = Words(language), placement
    shown = ", ".join(f"{_corner(cell, i, words)} {n}" for i, n in enumerate(corners))
    return words("describe.tile", place=place(cell, words), corners=shown)


def surroundings(board: Board, cell: Cell, words: Words) -> str:
    """What a tile there would touch: enough to tell any figure, without naming it."""
    taken = board.cells
    meeting = tuple(len(taken & cells_round(point)) for point in points_of(cell))
    sides = len(shared_sides(cell, taken))
    return _surroundings(cell, board.needs(cell), meeting, sides, words.language)


@lru_cache(maxsize=2048)
def _surroundings(
    cell: Cell, needs: Sequence[int | None], meeting: Sequence[int], sides: int, language: str
) -> str:
    words = Words(language)
    corners = (
        words(
            "describe.open" if number is None else "describe.meets",
            corner=_corner(cell, corner, words),
            number=number,
            count=count,
        )
        for corner, (number, count) in enumerate(zip(needs, meeting, strict=True))
    )
    return words("describe.sides", count=sides, corners=words.series(corners))


def gap_label(board: Board, cell: Cell, words: Words, *, marked: bool) -> str:
    return f"{_gap_name(cell, marked, words.language)} {surroundings(board, cell, words)}"


@lru_cache(maxsize=2048)
def _gap_name(cell: Cell, marked: bool, language: str) -> str:
    words = Words(language)
    return words("describe.marked_gap" if marked else "describe.gap", place=place(cell, words))
