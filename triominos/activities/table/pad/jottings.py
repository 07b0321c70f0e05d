"""Writes down the turns that the jotter noted. Until then they are kept, with the draft."""

from dataclasses import dataclass

from triominos.activities.core.actions import Action
from triominos.activities.core.base import Activity
from triominos.activities.table.pad.earlier import KeepsEarlierGames
from triominos.documents.jottings import read_jottings
from triominos.engine.errors import TriominosError


@dataclass
class TakesJottings(KeepsEarlierGames):
    def perform(self, action: Action) -> None:
        """Taking the turns over and writing them down are two steps, so Undo cannot lose them."""
        super().perform(action)
        if action.name != "jotted" or not (self.game and self.effects.get("jotted")):
            return
        starter = read_jottings(action.value).starter.casefold()
        names = [name.casefold() for name in self.game.names]
        if not self.game.rounds and starter in names:
            super().perform(Action("starter", str(names.index(starter))))
        elif self.game.in_play and not self.game.rounds[-1].turns:
            super().perform(Action("write_noted"))

    def on_jotted(self, text: str) -> None:
        noted = (*self.draft.noted, *read_jottings(text).turns)
        self.draft, self.effects["jotted"] = self.draft._replace(noted=noted), True
        self.save()

    def on_drop_noted(self) -> None:
        self.draft = self.draft._replace(noted=())
        self.name_step("pad.did.drop_noted")
        self.save()

    def on_write_noted(self) -> None:
        self.name_step("pad.did.write_noted")
        self.write_noted()

    def write_noted(self) -> None:
        """Stop at a turn that these rules refuse: the next would go to the wrong player."""
        step_name = self.step_name
        while noted := self.draft.noted:
            game, draft = self.game, self.draft
            self.draft = draft._replace(noted=())
            try:
                for tap in noted[0]:
                    Activity.perform(self, Action(tap.key, tap.value))
            except TriominosError:
                self.game, self.draft = game, draft
                break
            self.draft = self.draft._replace(noted=noted[1:])
        self.step_name = step_name
        self.save()
