"""An activity whose work is kept on the device."""

import json
from dataclasses import dataclass, fields
from typing import ClassVar
from zlib import crc32

from triominos.activities.core.actions import Action
from triominos.activities.core.base import Activity
from triominos.activities.core.undo import Undoable
from triominos.documents.formats import compact
from triominos.engine.errors import TriominosError


@dataclass
class StoredActivity(Activity):
    def document(self) -> str:
        """The text to store."""
        raise NotImplementedError

    def restore(self, text: str) -> None:
        """Take a stored document, or raise before changing anything."""
        raise NotImplementedError

    def standings(self) -> list[tuple[str, int]]:
        """Names and totals for the page to show while the runtime starts."""
        return []

    def on_resume(self, text: str) -> None:
        try:
            self.restore(text)
        except TriominosError as error:
            self.effects["unreadable"] = "newer" if error.cause == "newer" else "damaged"

    def save(self) -> None:
        self.effects["save"] = self.document()
        if standings := self.standings():
            self.effects["totals"] = [(name, self.words.say(n)) for name, n in standings]


@dataclass
class StoredOnChange(StoredActivity):
    def perform(self, action: Action) -> None:
        before = self.document()
        super().perform(action)
        if action.name != "resume" and self.document() != before:
            self.save()


@dataclass
class StoredWithUndo(StoredActivity, Undoable):
    """Its history is kept beside the document, so that Undo outlasts a reload."""

    beside_document: ClassVar[tuple[str, ...]] = ("done", "undone")

    def perform(self, action: Action) -> None:
        super().perform(action)
        if self.reversal:
            self.save()
        if "save" in self.effects:
            state = self.state()
            history = compact({key: state[key] for key in self.beside_document})
            self.effects["history"] = f"{self._seal(history)} {history}"

    def on_history(self, text: str) -> None:
        seal, _, history = text.partition(" ")
        if seal == self._seal(history):
            self.adopt(json.loads(history))

    def sealed(self) -> str:
        """As much of the document as the history depends on."""
        return self.document()

    def _seal(self, history: str) -> str:
        """A history applies only to the document that it led to, in a state of the same shape."""
        shape = " ".join(f.name for f in fields(self))
        return str(crc32(f"{shape}{self.sealed()}{history}".encode()))
