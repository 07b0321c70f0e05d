"""Positions with a given feature: found in real play if they are common, built if they are rare."""

from collections.abc import Callable, Iterator
from random import Random

from triominos.engine.board import Board
from triominos.engine.figures import Figure
from triominos.engine.fitting import BIT, fits
from triominos.engine.grid import Cell, Point, neighbours, points_of, touching
from triominos.engine.round import Round
from triominos.engine.tiles import TILES, Placement
from triominos.engine.verdict import Fault
from triominos.teaching.exercises.shapes import shape_of
from triominos.teaching.players import at_random

ROUNDS_TRIED = 4

Position = tuple[Board, Placement]


def _from_play(random: Random, fewest: int, size: int) -> Iterator[Board]:
    """Boards of `fewest` to `size` tiles, as they arise between four players."""
    for _ in range(ROUNDS_TRIED):
        play = Round.deal(4, seed=random.getrandbits(32))
        while not play.end and len(play.board) < size:
            before = play.board
            play.move(at_random(play.sight(), random))
            if play.board is not before and len(play.board) >= fewest:
                yield play.board


def _filled(cells: list[Cell], random: Random) -> list[Placement]:
    """Legal placements for a shape's cells. It takes many tries, so no board is built for them."""
    while True:
        laid = [Placement(cells[0], random.choice(random.choice(TILES).turns))]
        numbers: dict[Point, int] = {}
        down = 0
        for cell in cells[1:]:
            numbers.update(zip(points_of(laid[-1].cell), laid[-1].corners, strict=True))
            down |= BIT[laid[-1].tile]
            a, b, c = map(numbers.get, points_of(cell))
            fitting = sorted(corners for bit, _, corners in fits((a, b, c)).ways if not bit & down)
            if not fitting:
                break
            laid.append(Placement(cell, random.choice(fitting)))
        else:
            return laid


def _built(cells: list[Cell], random: Random, size: int) -> Position:
    """The shape less its last tile, with others laid round it that leave that place as it is."""
    *laid, last = _filled(cells, random)
    board = Board.parse(laid)
    near = touching(last.cell)
    while len(board) < size:
        spare = [tile for tile in TILES if tile != last.tile]
        elsewhere = [p for p in board.placements(spare) if p.cell not in near]
        if not elsewhere:
            break
        board = board.place(random.choice(elsewhere))
    return board, last


def closing(figure: Figure, random: Random, size: int) -> Position:
    """A board, and a legal placement that closes this figure."""
    if figure in (Figure.NONE, Figure.BRIDGE, Figure.HEXAGON):
        for board in _from_play(random, size if figure is Figure.NONE else size - 4, size):
            cells = [gap for gap in board.gaps if board.figure_at(gap) is figure]
            if cells and (found := [p for p in board.placements(TILES) if p.cell in cells]):
                return board, random.choice(found)
    return _built(shape_of(figure, random.randrange(6)), random, size)


def five_of_six(random: Random, size: int) -> Position:
    return _built(shape_of(Figure.HEXAGON, random.randrange(6))[:-1], random, size)


def _until(make: Callable[[], Position | None]) -> Position:
    while (position := make()) is None:
        pass
    return position


def faulty(fault: Fault, random: Random, size: int) -> Position:
    """A board, and a placement that nearly fits."""
    clashes_wanted = 1 if fault in (Fault.SIDE_MISMATCH, Fault.CORNER_MISMATCH) else 0

    def make() -> Position | None:
        figure = Figure.BRIDGE if fault is Fault.CORNER_MISMATCH else Figure.NONE
        board, (cell, _) = closing(figure, random, size)
        if fault is Fault.DETACHED:
            loose = [other for other in neighbours(cell) if other not in board.cells]
            cell = random.choice(loose)
        needs, tries = board.needs(cell), []
        for tile in board.unplayed():
            for a, b, c in tile.turns:
                corners = (a, c, b) if fault is Fault.MIRRORED else (a, b, c)
                clashes = [i for i in range(3) if needs[i] not in (None, corners[i])]
                if len(clashes) == clashes_wanted:
                    tries.append(Placement(cell, corners))
        found = [placement for placement in tries if board.judge(placement).fault is fault]
        return (board, random.choice(found)) if found else None

    return _until(make)


def dead_gap(random: Random, size: int, *, tile_exists: bool) -> Position:
    """A hexagon's gap that can never be closed, and the placement that it would take."""

    def make() -> Position | None:
        *cells, gap = shape_of(Figure.HEXAGON, random.randrange(6))
        board = Board.parse(_filled(cells, random))
        a, b, c = (number or 0 for number in board.needs(gap))
        needed = Placement(gap, (a, b, c))
        if bool(fits((a, b, c)).mask) != tile_exists:
            return None
        near = touching(gap)
        # If the gap's tile exists, it is the first to be laid somewhere else.
        first = [[needed.tile]] if tile_exists else []
        for tiles in first + [list(TILES)] * (size - len(board) - len(first)):
            if elsewhere := [p for p in board.placements(tiles) if p.cell not in near]:
                board = board.place(random.choice(elsewhere))
        return None if board.judge(needed).legal else (board, needed)

    return _until(make)


def position(feature: str, random: Random, size: int) -> Position:
    """`feature` is a figure, a fault, "five", "dead" or "down"."""
    if feature in list(Figure):
        return closing(Figure(feature), random, size)
    if feature in list(Fault):
        return faulty(Fault(feature), random, size)
    if feature == "five":
        return five_of_six(random, size)
    return dead_gap(random, size, tile_exists=feature == "down")
