"""The lesson board: lay tiles, see what each earns and why."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any

from triominos.activities.core import hand
from triominos.activities.core.base import Action, Activity, passing, remembered
from triominos.activities.core.layout import beside
from triominos.engine.board import Board
from triominos.engine.errors import IllegalAction
from triominos.engine.grid import Cell
from triominos.engine.notation import read_cell
from triominos.engine.round import check_each_once
from triominos.engine.rules import as_rules
from triominos.engine.tiles import Tile, as_tiles
from triominos.engine.verdict import Verdict
from triominos.views.controls import button, message, row
from triominos.views.drawing import bounds
from triominos.views.markup import Content, Html, tag
from triominos.views.rack import rack
from triominos.views.scene import Scene, table_top
from triominos.views.sums import verdict_message

read_board = lru_cache(maxsize=64)(Board.parse)


def read_cells(text: str) -> list[Cell]:
    return [read_cell(cell) for cell in text.split()]


@dataclass
class TryBoard(Activity):
    """`marked` cells are pointed out."""

    board: str = ""
    rack: str = ""
    marked: str = ""
    rules: str | dict[str, Any] = "goliath"

    laid: list[str] = remembered([])
    refusal: Verdict | None = passing(None)

    def __post_init__(self) -> None:
        check_each_once(chain(as_tiles(self.rack), (p.tile for p in read_board(self.board))))

    def history(self) -> tuple[list[Board], list[Verdict]]:
        """The board before and after each laid tile, and what each earned."""
        boards, verdicts = [read_board(self.board)], []
        for placement in self.laid:
            verdicts.append(boards[-1].judge(placement, self.rules))
            boards.append(boards[-1].place(verdicts[-1].placement))
        return boards, verdicts

    @cached_property
    def targets(self) -> list[Cell]:
        return read_cells(self.marked)

    def in_hand(self, board: Board) -> list[Tile]:
        return board.unplayed(as_tiles(self.rack))

    def places(self, board: Board) -> list[Cell]:
        """With a place marked, those round the edge are left out, so that tiles can be larger."""
        free = sorted({*board.gaps, *self.targets} - board.cells)
        if not self.targets:
            return free
        core = [*board.cells, *self.targets]
        return [cell for cell in free if bounds([*core, cell]) == bounds(core)]

    def on_lay(self, lay: str) -> None:
        board = self.history()[0][-1]
        verdict = hand.attempt(board, lay, as_rules(self.rules))
        if verdict.placement.tile not in self.in_hand(board):
            raise IllegalAction("not_on_rack", tile=verdict.placement.tile)
        if verdict.legal:
            self.laid.append(str(verdict.placement))
        else:
            self.refusal = verdict

    def on_undo(self, _: str) -> None:
        if self.laid:
            self.laid.pop()

    def on_reset(self, _: str) -> None:
        self.laid = []

    def foresee(self, offered: list[Action], depth: int) -> list[Action]:
        return [action for action in offered if action.name != "lay" or not self.laid]

    def view(self) -> Content:
        untouched = not (self.laid or self.refusal)
        undo = row(
            button(self.words("board.undo"), "undo", disabled=untouched),
            button(self.words("board.reset"), "reset", disabled=untouched),
        )
        return self._playing_view(undo)

    def _playing_view(self, undo: Html) -> Html:
        words = self.words
        boards, verdicts = self.history()
        board, tiles = boards[-1], self.in_hand(boards[-1])
        slots, frame = self.places(board) if tiles else [], self.places(boards[0])
        if self.refusal:
            scene = Scene(board, slots, self.targets, self.refusal, frame=frame)
            said = verdict_message(
                self.refusal, words, hand.turn_advice(board, self.refusal, words)
            )
        elif verdicts:
            scene = Scene(boards[-2], slots, self.targets, verdicts[-1], frame=frame)
            points = sum(verdict.points for verdict in verdicts)
            so_far = tag("p.small", words("board.so_far", count=len(verdicts), points=points))
            said = verdict_message(verdicts[-1], words, so_far if len(verdicts) > 1 else None)
        else:
            scene = Scene(board, slots, self.targets)
            prompt = "board.prompt_target" if self.targets else "board.prompt"
            said = message(tag("p", words(prompt)))
        held = rack(tiles, words, tried=hand.next_turn(self.refusal))
        return beside(table_top(scene, words), held, said, undo)
