"""Undo and Redo: any action that changes an `undoable` field can be reversed."""

import json
from bisect import bisect_left
from dataclasses import dataclass, fields
from typing import NamedTuple

from triominos.activities.core.actions import Action, stale
from triominos.activities.core.base import Activity, Codec, remembered, transient
from triominos.documents.formats import compact
from triominos.views.controls import button
from triominos.views.markup import Html, tag

MOST_STEPS = 100


class Reversal(NamedTuple):
    """Something that was done, and the edit to the snapshot's text that reverses it."""

    what: str  # a message's key
    facts: dict[str, str | int]
    start: int
    end: int
    text: str

    def applied_to(self, snapshot: str) -> tuple[str, "Reversal"]:
        """The other snapshot, and the step that leads back."""
        back = self._replace(end=self.start + len(self.text), text=snapshot[self.start : self.end])
        return snapshot[: self.start] + self.text + snapshot[self.end :], back


def _shared(a: str, b: str) -> int:
    """The length of their common start. A long game is too slow to compare letter by letter."""
    return bisect_left(range(1, min(len(a), len(b)) + 1), True, key=lambda n: a[:n] != b[:n])


def _edit(now: str, before: str) -> tuple[int, int, str]:
    start = _shared(now, before)
    tail = _shared(now[start:][::-1], before[start:][::-1])
    return start, len(now) - tail, before[start : len(before) - tail]


STEPS = Codec(lambda steps: [Reversal(*step) for step in steps], list)


@dataclass
class Undoable(Activity):
    """A handler calls `name_step`. A change without a name starts the history afresh."""

    done: list[Reversal] = remembered([], STEPS)
    undone: list[Reversal] = remembered([], STEPS)
    step_name: tuple[str, dict[str, str | int]] | None = transient(None)
    reversal: str = transient("")  # what Undo or Redo has just done, in words

    def name_step(self, what: str, /, **facts: str | int) -> None:
        """`what` is the key of a message that fits after "Undone:"."""
        self.step_name = what, facts

    def snapshot(self) -> str:
        state = self.state()
        return compact({f.name: state[f.name] for f in fields(self) if f.metadata.get("undoable")})

    def perform(self, action: Action) -> None:
        before, done = self.snapshot(), list(self.done)
        super().perform(action)
        if self.done != done:
            return  # the action was about the history itself
        if (after := self.snapshot()) != before:
            start, end, text = _edit(after, before)
            steps = (
                [*self.done, Reversal(*self.step_name, start, end, text)] if self.step_name else []
            )
            self.done, self.undone = steps[-MOST_STEPS:], []

    def on_undo(self) -> None:
        self._reverse(self.done, self.undone, "undo.undone")

    def on_redo(self) -> None:
        self._reverse(self.undone, self.done, "undo.redone")

    def _reverse(self, steps: list[Reversal], other_way: list[Reversal], message: str) -> None:
        if not steps:
            raise stale()
        step = steps.pop()
        snapshot, back = step.applied_to(self.snapshot())
        self.adopt(json.loads(snapshot))
        other_way.append(back)
        self.reversal = self.words(message, what=self.words(step.what, **step.facts))

    def undo_button(self) -> Html:
        return button(self.words("undo.undo"), "undo", disabled=not self.done)

    def redo_button(self) -> Html | None:
        """There only after an Undo, so that it takes no room the rest of the time."""
        return button(self.words("undo.redo"), "redo") if self.undone else None

    def reversal_note(self) -> Html | None:
        return tag("p.small.reversal", self.reversal, data_say=True) if self.reversal else None
