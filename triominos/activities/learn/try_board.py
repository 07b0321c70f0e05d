"""The lesson board: lay tiles, see what each earns and why."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any

from triominos.activities.core import hand
from triominos.activities.core.actions import Action
from triominos.activities.core.layout import beside
from triominos.activities.learn.lesson_board import LessonBoard
from triominos.engine.board import Board
from triominos.engine.errors import IllegalAction
from triominos.engine.grid import Cell
from triominos.engine.notation import read_cell
from triominos.engine.round import check_each_once
from triominos.engine.rules import as_rules
from triominos.engine.tiles import Tile, as_tiles
from triominos.engine.verdict import Verdict
from triominos.views.board.drawing import bounds
from triominos.views.board.rack import rack
from triominos.views.board.scene import Scene, table_top
from triominos.views.controls import message
from triominos.views.markup import Content, tag
from triominos.views.rules.assumptions import scoring_at
from triominos.views.text.sums import verdict_message

read_board = lru_cache(maxsize=64)(Board.parse)


def read_cells(text: str) -> list[Cell]:
    return [read_cell(cell) for cell in text.split()]


@dataclass
class TryBoard(LessonBoard):
    """`marked` cells are pointed out."""

    board: str = ""
    rack: str = ""
    marked: str = ""
    rules: str | dict[str, Any] = "goliath"

    def assumed_settings(self) -> list[str]:
        board = self._first_board()
        return scoring_at(board, board.gaps)

    def __post_init__(self) -> None:
        check_each_once(chain(self._dealt(), (placement.tile for placement in self._first_board())))

    def _first_board(self) -> Board:
        return read_board(self.board, as_rules(self.rules))

    def _dealt(self) -> list[Tile]:
        return as_tiles(self.rack, as_rules(self.rules).tile_set)

    def history(self) -> tuple[list[Board], list[Verdict]]:
        """The board before and after each laid tile, and what each earned."""
        boards, verdicts = [self._first_board()], []
        for placement in self.moves:
            verdicts.append(boards[-1].judge(placement, self.rules))
            boards.append(boards[-1].place(verdicts[-1].placement))
        return boards, verdicts

    @cached_property
    def targets(self) -> list[Cell]:
        return read_cells(self.marked)

    def in_hand(self, board: Board) -> list[Tile]:
        return board.unplayed(self._dealt())

    def places(self, board: Board) -> list[Cell]:
        """With a place marked, those round the edge are left out, so that tiles can be larger."""
        free = sorted({*board.gaps, *self.targets} - board.cells)
        if not self.targets:
            return free
        core = [*board.cells, *self.targets]
        return [cell for cell in free if bounds([*core, cell]) == bounds(core)]

    def judged(self, lay: str) -> Verdict:
        board = self.history()[0][-1]
        verdict = hand.attempt(board, lay, as_rules(self.rules))
        if verdict.placement.tile not in self.in_hand(board):
            raise IllegalAction("not_on_rack", tile=verdict.placement.tile)
        return verdict

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        """A second tile is left to the runtime."""
        return super().actions_to_prepare(
            [a for a in available if a.name != "lay" or not self.moves], depth
        )

    def view(self) -> Content:
        words = self.words
        boards, verdicts = self.history()
        board, tiles = boards[-1], self.in_hand(boards[-1])
        slots, frame = self.places(board) if tiles else [], self.places(boards[0])
        if self.refusal:
            scene = Scene(board, slots, self.targets, self.refusal, frame=frame)
            said = verdict_message(
                self.refusal, words, hand.rotate_advice(board, self.refusal, words)
            )
        elif verdicts:
            scene = Scene(boards[-2], slots, self.targets, verdicts[-1], frame=frame)
            points = sum(verdict.points for verdict in verdicts)
            so_far = tag("p.small", words("board.so_far", count=len(verdicts), points=points))
            said = verdict_message(verdicts[-1], words, so_far if len(verdicts) > 1 else None)
        else:
            scene = Scene(board, slots, self.targets)
            said = message(
                tag("p", words("board.prompt_target" if self.targets else "board.prompt"))
            )
        held = rack(tiles, words, tried=hand.next_rotation(self.refusal))
        top = table_top(replace(scene, moving=self.moving), words)
        return beside(top, held, said, self.history_controls())
