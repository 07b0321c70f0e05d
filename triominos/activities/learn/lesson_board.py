"""What the lessons' free boards share: moves that can be undone, and a tile that was refused."""

from dataclasses import dataclass

from triominos.activities.core import hand
from triominos.activities.core.actions import Action
from triominos.activities.core.base import remembered, transient
from triominos.activities.core.undo import Undoable
from triominos.engine.verdict import Verdict
from triominos.views.controls import button, row
from triominos.views.markup import Content


@dataclass
class LessonBoard(Undoable):
    """A refused tile is not part of the state, so Undo and Redo carry it in their buttons."""

    moves: list[str] = remembered([], undoable=True)
    refusal: Verdict | None = transient(None)
    lifted: str = transient("")  # the lay of a refused tile that Undo has just taken away
    moving: bool = transient(False)

    def judged(self, lay: str) -> Verdict:
        """The verdict on a lay, or an error if that tile cannot be played now."""
        raise NotImplementedError

    def on_lay(self, lay: str) -> None:
        verdict, self.moving = self.judged(lay), True
        if verdict.legal:
            self.moves.append(str(verdict.placement))
            self.name_step("lesson.step.laid", tile=str(verdict.placement.tile))
        else:
            self.refusal = verdict

    def on_lift(self, lay: str) -> None:
        what = self.words("lesson.step.tried", tile=self.judged(lay).placement.tile)
        self.lifted, self.reversal = lay, self.words("undo.undone", what=what)

    def on_reset(self) -> None:
        self.moves = []
        self.name_step("lesson.step.reset")

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        """Every Undo makes a new state, so past one only the likeliest taps are prepared."""
        if self.undone or len(self.done) != len(self.moves):
            return [a for a in available if not hand.is_rotated(a.value)] if depth <= 2 else []
        lifts = (Action("lift", a.value) for a in available if hand.is_rotated(a.value))
        return [*available, *lifts, Action("reset")]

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
