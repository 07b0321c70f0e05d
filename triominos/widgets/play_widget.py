"""The practice game, in your own notebook."""

from triominos.activities.play.activity import Play
from triominos.engine.game import Game
from triominos.widgets.activity_widget import ActivityWidget
from triominos.words import DEFAULT_LANGUAGE


class PlayWidget(ActivityWidget):
    _activity: Play

    def __init__(self, *, language: str = DEFAULT_LANGUAGE) -> None:
        super().__init__(Play(language=language))

    @property
    def game(self) -> Game | None:
        """A copy of the game so far, or None before the first deal."""
        return self._activity.record.game() if self._activity.record else None
