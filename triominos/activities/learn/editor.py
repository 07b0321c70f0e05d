"""Tap a position together, for whoever writes a lesson."""

from dataclasses import dataclass
from typing import Any, ClassVar

from triominos.activities.core.actions import pick_option, stale
from triominos.activities.core.base import Codec, remembered
from triominos.activities.core.layout import beside
from triominos.activities.core.undo import Undoable
from triominos.activities.learn.try_board import read_board
from triominos.engine.board import Board
from triominos.engine.errors import IllegalAction
from triominos.engine.grid import Cell, corner_name
from triominos.engine.notation import read_cell
from triominos.engine.rules import as_rules
from triominos.engine.tiles import spaced
from triominos.views.board import drawing
from triominos.views.board.scene import Scene, table_top
from triominos.views.controls import button, message, row
from triominos.views.markup import Content, Html, tag
from triominos.views.rules.ruling import half_entered


@dataclass
class Editor(Undoable):
    """`laid` is the position so far, and `corners` those of the tile being entered on `tapped`."""

    assumes: ClassVar[tuple[str, ...]] = ()

    board: str = ""
    rules: str | dict[str, Any] = "goliath"

    laid: str = remembered("", undoable=True)
    tapped: Cell | None = remembered(None, Codec(Cell._make, list), undoable=True)
    corners: list[int | None] = remembered([], undoable=True)

    def __post_init__(self) -> None:
        self.laid = self.board

    @property
    def position(self) -> Board:
        return read_board(self.laid, as_rules(self.rules))

    def on_tap(self, where: str) -> None:
        board = self.position
        cell = pick_option(read_cell(where), [*board.cells, *board.gaps])
        if removed := next((laid for laid in board if laid.cell == cell), None):
            self._keep(Board.parse([laid for laid in board if laid != removed], self.rules))
            self.name_step("editor.removed", tile=str(removed.tile))
        else:
            self.tapped, self.corners = cell, list(board.needs(cell))
            self.name_step("referee.did.tap")
            self._lay_if_complete()

    def on_number(self, number: int) -> None:
        if None not in self.corners:
            raise stale()
        self.corners[self.corners.index(None)] = pick_option(number, self.position.tile_set.numbers)
        self.name_step("referee.did.number", number=number)
        self._lay_if_complete()

    def on_clear(self) -> None:
        self._keep(Board())
        self.name_step("referee.did.clear")

    def _lay_if_complete(self) -> None:
        match self.corners:
            case [int(a), int(b), int(c)]:
                verdict = self.position.judge(f"{self.tapped}:{a}-{b}-{c}")
                if not verdict.legal:
                    raise IllegalAction("several", reasons=verdict.reason)
                self._keep(self.position.place(verdict.placement))
                self.name_step("lesson.step.laid", tile=str(verdict.placement.tile))

    def _keep(self, board: Board) -> None:
        self.laid, self.tapped, self.corners = spaced(board), None, []

    def view(self) -> Content:
        words, board, tapped = self.words, self.position, self.tapped
        cells = sorted([*board.cells, *board.gaps])
        entering = half_entered(tapped, self.corners) if tapped else None
        scene = Scene(board, cells, tap="tap", overlay=[entering, map(_coordinates, cells)])
        clear = button(words("referee.clear"), "clear", disabled=not board)
        return beside(
            table_top(scene, words, tapped),
            self._keys(tapped) if tapped else message(tag("p", words("editor.help"))),
            tag("p", tag("code.notation", repr(board), translate="no")),
            row(self.undo_button(), self.redo_button(), clear),
            self.reversal_note(),
        )

    def _keys(self, cell: Cell) -> Html:
        corner = self.words(f"corner.{corner_name(cell, self.corners.index(None))}")
        numbers = self.position.tile_set.numbers
        keys = (button(number, "number", number, data_repeats=True) for number in numbers)
        question = tag("p.label", self.words("referee.number", corner=corner), data_say=True)
        return tag("div.stack", question, tag("div.numbers-pad.one-row", keys), data_show=True)


def _coordinates(cell: Cell) -> Html:
    label = tag("text", str(cell), y=5)
    return drawing.at(drawing.middle(cell), tag("g.coordinates", label), aria_hidden="true")
