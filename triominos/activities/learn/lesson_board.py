"""What the lessons' free boards share: moves that can be undone, and a tile that was refused."""

from dataclasses import dataclass

from triominos.activities.core import hand
from triominos.activities.core.actions import Action
from triominos.activities.core.base import passing, remembered
from triominos.activities.core.undo import Undoable
from triominos.engine.verdict import Verdict
from triominos.views.controls import button, row
from triominos.views.markup import Content


@dataclass
class LessonBoard(Undoable):
    """A refused tile is not part of the state, so Undo and Redo carry it in their buttons."""

    moves: list[str] = remembered([], undoable=True)
    refusal: Verdict | None = passing(None)
    lifted: str = passing("")  # the lay of a refused tile that Undo has just taken away
    moving: bool = passing(False)

    def judged(self, lay: str) -> Verdict:
        """The verdict on a lay, or an error if that tile cannot be played now."""
        raise NotImplementedError

    def on_lay(self, lay: str) -> None:
        verdict, self.moving = self.judged(lay), True
        if verdict.legal:
            self.moves.append(str(verdict.placement))
            self.did("lesson.deed.laid", tile=str(verdict.placement.tile))
        else:
            self.refusal = verdict

    def on_lift(self, lay: str) -> None:
        what = self.words("lesson.deed.tried", tile=self.judged(lay).placement.tile)
        self.lifted, self.reversal = lay, self.words("undo.undone", what=what)

    def on_reset(self) -> None:
        self.moves = []
        self.did("lesson.deed.reset")

    def foresee(self, offered: list[Action], depth: int) -> list[Action]:
        """Every Undo makes a new state, so past one only the likeliest taps are prepared."""
        if self.undone or len(self.done) != len(self.moves):
            return [a for a in offered if not hand.is_rotated(a.value)] if depth <= 2 else []
        lifts = (Action("lift", a.value) for a in offered if hand.is_rotated(a.value))
        return [*offered, *lifts, Action("reset")]

    def history_controls(self) -> Content:
        words, undo, redo = self.words, self.undo_button(), self.redo_button()
        if self.refusal:
            undo, redo = (
                button(words("undo.undo"), "lift", hand.lay_of(self.refusal.placement)),
                None,
            )
        elif self.lifted:
            redo = button(words("undo.redo"), "lay", self.lifted)
        reset = button(words("board.reset"), "reset", disabled=not (self.moves or self.refusal))
        return row(undo, redo, reset), self.reversal_note()
