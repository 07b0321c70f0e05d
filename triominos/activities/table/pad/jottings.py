"""Writes down the turns that the jotter took, as soon as there is a round to put them in."""

from dataclasses import dataclass

from triominos.activities.core.actions import Action
from triominos.activities.table.pad import keypad
from triominos.activities.table.pad.jotter import as_tapped
from triominos.activities.table.pad.state import PadState
from triominos.documents.jottings import Tap, read_jottings
from triominos.engine.errors import IllegalAction, TriominosError


@dataclass
class TakesJottings(PadState):
    def on_jotted(self, text: str) -> None:
        self.jotted = read_jottings(text)

    def on_drop_jottings(self) -> None:
        self.jotted, self.effects["jotted"] = [], True

    def perform(self, action: Action) -> None:
        super().perform(action)
        if self.jotted and self.games and (sheet := self.pad.in_play) and not sheet.lines:
            self._write_down(self.jotted)
            self.on_drop_jottings()

    def _write_down(self, turns: list[list[Tap]]) -> None:
        """After a refused turn the others would go to the wrong players, so they are only shown."""
        for number, turn in enumerate(turns):
            try:
                for tap in turn:
                    self._tap(tap)
            except TriominosError as error:
                reason, left = error.explain(self.language), as_tapped(turns[number:])
                self.problem = self.words("jotter.refused", turns=left, reason=reason)
                return

    def _tap(self, tap: Tap) -> None:
        # The keys were those of the sheet, and a house rule may have changed them.
        if tap.key == "value" and keypad.by_numbers(self.draft, self.tally):
            raise IllegalAction("opening_by_numbers")
        super().perform(Action(tap.key, tap.value))
