"""Which tiles fit a gap, or why none ever can."""

from triominos.engine.board import Board
from triominos.engine.fitting import tiles_in
from triominos.engine.grid import Cell
from triominos.views.board.rack import tile_row
from triominos.views.markup import Content, tag
from triominos.words import Words


def gap_lines(board: Board, gap: Cell, words: Words) -> Content:
    needs = board.needs(gap)
    fitting = tiles_in(board.fits(gap).mask)
    free = board.unplayed(fitting)
    if free:
        return tag("p", words("lesson.fitting", count=len(free))), tile_row(free, words)
    if not fitting:
        return tag("p", words("lesson.needs_mirrored", numbers="-".join(map(str, needs))))
    if len(fitting) == 1:
        return tag("p", words("lesson.needs_down", tile=fitting[0]))
    return tag("p", words("lesson.all_down"))
