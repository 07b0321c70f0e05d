"""The board editor, for your own notebooks."""

from triominos.activities.core.base import Activity
from triominos.activities.learn.editor import Editor
from triominos.engine.board import Board
from triominos.engine.rules import GOLIATH, RulesLike
from triominos.engine.tiles import Placements
from triominos.widgets.activity_widget import ActivityWidget
from triominos.widgets.arguments import Position
from triominos.widgets.toolkit import observable
from triominos.words import current_language


class BoardEditor(ActivityWidget):
    """Tap a position together. It shows every cell's coordinates, and the board's notation."""

    _activity: Editor

    board: Board = observable("The position so far. It can be observed.")

    def __init__(
        self,
        board: Board | Placements = "",
        rules: RulesLike = GOLIATH,
        *,
        language: str | None = None,
    ) -> None:
        setup = Position.read(board, rules).setup
        super().__init__(Editor(**setup, language=language or current_language()))

    def _adopt(self, activity: Activity) -> None:
        super()._adopt(activity)
        self.set_trait("board", self._activity.position)
