"""The practice game, in your own notebook."""

from triominos.activities.play.activity import Play
from triominos.engine.game import Game
from triominos.widgets.activity_widget import ActivityWidget
from triominos.words import current_language


class PlayWidget(ActivityWidget):
    """The practice game, against the computer or on one shared screen."""

    _activity: Play

    def __init__(self, *, language: str | None = None) -> None:
        super().__init__(Play(language=language or current_language()))

    @property
    def game(self) -> Game | None:
        """A copy of the game so far, or None before the first deal."""
        return self._activity.record.game() if self._activity.record else None
