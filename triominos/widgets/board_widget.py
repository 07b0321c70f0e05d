"""The board for your own notebooks."""

from triominos.activities.core.actions import Action
from triominos.activities.core.base import Activity
from triominos.activities.core.hand import lay_of
from triominos.activities.learn.try_board import TryBoard
from triominos.engine.board import Board
from triominos.engine.errors import IllegalAction
from triominos.engine.rules import GOLIATH, RulesLike
from triominos.engine.tiles import Placement, Placements, Tiles, as_placement
from triominos.engine.verdict import Verdict
from triominos.widgets.activity_widget import ActivityWidget
from triominos.widgets.arguments import Cells, Position
from triominos.widgets.toolkit import observable
from triominos.words import current_language


class BoardWidget(ActivityWidget):
    """A table and a rack. Observe `board`, `points` or `verdict` to follow the moves."""

    _activity: TryBoard

    board: Board = observable("The table as it now lies.")
    points: int = observable("What the tiles laid here have earned.")
    verdict: Verdict | None = observable("The verdict on the last tile laid, or None.")

    def __init__(
        self,
        board: Board | Placements = "",
        rack: Tiles = "",
        rules: RulesLike = GOLIATH,
        *,
        marked: Cells = "",
        language: str | None = None,
    ) -> None:
        position = Position.read(board, rules)
        lesson = TryBoard(
            **position.setup,
            rack=position.tiles("rack", rack),
            marked=position.cells(marked),
            language=language or current_language(),
        )
        super().__init__(lesson)

    def place(self, placement: Placement | str) -> None:
        """Lay a tile from the rack, as the reader would."""
        placement = as_placement(placement, self.board.tile_set)
        if placement.tile not in self._activity.in_hand(self.board):
            raise IllegalAction("not_on_rack", tile=placement.tile)
        self.board.place(placement)
        self._act(Action("lay", lay_of(placement)))

    def undo(self) -> None:
        """Reverse the last `place` or `reset`, if there was one."""
        if self._activity.done:
            self._act(Action("undo"))

    def reset(self) -> None:
        """Put every tile that was laid here back on the rack."""
        self._act(Action("reset"))

    def _adopt(self, activity: Activity) -> None:
        with self.hold_trait_notifications():
            super()._adopt(activity)
            boards, verdicts = self._activity.history()
            self.set_trait("board", boards[-1])
            self.set_trait("points", sum(verdict.points for verdict in verdicts))
            self.set_trait("verdict", verdicts[-1] if verdicts else None)
