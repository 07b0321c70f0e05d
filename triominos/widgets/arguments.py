"""Checks what a cell gives to a widget, and writes it as notation, which can travel as JSON."""

from collections.abc import Iterable
from itertools import chain
from typing import Any, NamedTuple

from triominos.engine.board import Board, as_board, rules_on
from triominos.engine.errors import ImpossiblePosition, in_argument, wrong_argument
from triominos.engine.grid import Cell
from triominos.engine.notation import read_cell
from triominos.engine.round import check_each_once
from triominos.engine.rules import Rules, RulesLike, rules_json
from triominos.engine.tiles import Placement, Placements, Tiles, as_placement, as_tiles, spaced

Cells = str | Cell | Iterable[Cell | str]


class Position(NamedTuple):
    """A board and its rules, against which a call's other arguments are read."""

    board: Board
    rules: Rules

    @classmethod
    def read(cls, board: Board | Placements, rules: RulesLike) -> "Position":
        rules = rules_on(board, rules)
        with in_argument("board"):
            return cls(as_board(board, rules), rules)

    @property
    def setup(self) -> dict[str, Any]:
        return {"board": str(self.board), "rules": rules_json(self.rules)}

    def move(self, move: Placement | str) -> str:
        with in_argument("move"):
            return "" if move == "" else str(as_placement(move, self.rules.tile_set))

    def tiles(self, name: str, tiles: Tiles) -> str:
        """Tiles that are not on the table."""
        with in_argument(name):
            held = as_tiles(tiles, self.rules.tile_set)
            check_each_once(chain(held, (laid.tile for laid in self.board)))
        return spaced(held)

    def cells(self, marked: Cells) -> str:
        if not isinstance(marked, Iterable):
            raise wrong_argument("marked", "cells", marked)
        given = str(marked).split() if isinstance(marked, str | Cell) else marked
        with in_argument("marked"):
            return spaced(read_cell(str(cell)) for cell in given)

    def free_cells(self, marked: Cells) -> str:
        cells = self.cells(marked)
        for cell in map(read_cell, cells.split()):
            if cell in self.board.cells:
                raise ImpossiblePosition("marked_taken", cell=cell)
        return cells
