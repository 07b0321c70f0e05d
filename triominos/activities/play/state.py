"""What the practice game remembers between taps."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Fields
from triominos.activities.core.base import Codec, remembered, transient
from triominos.activities.core.stored import StoredActivity
from triominos.activities.core.under_rules import ChoosesRules
from triominos.activities.play.game_in_play import GameInPlay
from triominos.boundary import Wants
from triominos.documents.game_record import (
    Practice,
    read_practice,
    record_from,
    record_json,
    write_practice,
)
from triominos.engine.errors import IllegalAction
from triominos.engine.record import Record
from triominos.engine.rules import Rules
from triominos.engine.verdict import Verdict


@dataclass
class PlayState(StoredActivity, ChoosesRules):
    is_tool: ClassVar[bool] = True
    wants: ClassVar[Wants] = {"keep": "play", "rules": True}

    record: Record | None = remembered(None, Codec(record_from, record_json))
    coached: bool = remembered(True)
    setting_up: bool = remembered(False)
    # Where people share a phone, who has it. Nobody, from the moment that it may be passed on.
    holder: int | None = remembered(None)
    # For Redo: each is a person's move with the computers' replies.
    taken_back: list[list[str]] = remembered([])
    reviewing: int | None = remembered(None)  # how many moves of the finished round are shown
    trying: bool = remembered(False)  # to find a better move than the reviewed one
    tried: Verdict | None = transient(None)  # instead of the reviewed move
    showing_better: bool = transient(False)  # the coach's move, instead of the reviewed one
    refusal: Verdict | None = transient(None)
    reversal: str = transient("")  # what Take back or Redo has just done, in words
    hinting: bool = transient(False)
    moved: bool = transient(False)
    bring_into_view: bool = transient(False)
    typed: Fields | None = transient(None)  # in a set-up that was refused

    @property
    def game(self) -> GameInPlay:
        if not self.record:
            raise IllegalAction("no_game")
        return GameInPlay(self.record)

    @property
    def last_rules(self) -> Rules | None:
        return self.record.rules if self.record else None

    def viewer(self, game: GameInPlay) -> int | None:
        """The one seat whose tiles, and advice about them, may be shown during a round."""
        return game.people[0] if len(game.people) == 1 else self.holder

    def document(self) -> str:
        return write_practice(Practice(self.game.record, self.coached))

    def restore(self, text: str) -> None:
        self.record, self.coached = read_practice(text)
        self.holder, self.reviewing, self.trying, self.taken_back = None, None, False, []

    def standings(self) -> list[tuple[str, int]]:
        game = self.game
        return list(zip(game.names, game.standings.totals, strict=True))
