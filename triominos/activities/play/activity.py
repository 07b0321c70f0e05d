"""The practice game's state and actions."""

from dataclasses import dataclass
from typing import Any, ClassVar

from triominos.activities.core import hand
from triominos.activities.core.actions import Fields
from triominos.activities.core.base import Codec, Reply, passing, remembered
from triominos.activities.core.stored import StoredActivity
from triominos.activities.core.under_rules import UnderRules
from triominos.activities.play import screens
from triominos.activities.play.game_in_play import GameInPlay
from triominos.activities.play.setup import USUAL, read_setup, setup_view
from triominos.documents.game_record import (
    Practice,
    read_game_file,
    read_practice,
    record_from,
    record_json,
    write_game_file,
    write_practice,
)
from triominos.engine.errors import IllegalAction, TriominosError
from triominos.engine.record import Record
from triominos.engine.round import DRAW, PASS
from triominos.engine.verdict import Verdict
from triominos.views.markup import Content

THINKING_TIME = 900  # milliseconds, so that a person can follow the computer's moves


@dataclass
class Play(StoredActivity, UnderRules):
    wants: ClassVar[dict[str, Any]] = {"keep": "play", "rules": True}

    record: Record | None = remembered(None, Codec(record_from, record_json))
    coached: bool = remembered(True)
    setting_up: bool = remembered(False)
    holder: int | None = remembered(None)  # of several people, who has the phone
    reviewing: int | None = remembered(None)  # how many moves of the finished round are shown
    refusal: Verdict | None = passing(None)
    hinting: bool = passing(False)
    arrived: bool = passing(False)
    typed: Fields | None = passing(None)

    def sitting(self) -> GameInPlay:
        if not self.record:
            raise IllegalAction("no_game")
        return GameInPlay(self.record)

    def _own_turn(self) -> GameInPlay:
        sitting = self.sitting()
        if sitting.computer_to_move or (sitting.people[1:] and self.holder != sitting.play.seat):
            raise IllegalAction("not_your_turn")
        return sitting

    def document(self) -> str:
        return write_practice(Practice(self.sitting().record, self.coached))

    def restore(self, text: str) -> None:
        self.record, self.coached = read_practice(text)
        self.holder, self.reviewing = None, None

    def standings(self) -> list[tuple[str, int]]:
        sitting = self.sitting()
        return list(zip(sitting.names, sitting.game.totals, strict=True))

    def refused(self, form: str, typed: Fields, error: TriominosError) -> None:
        if form == "begin":
            self.typed = typed

    def on_new(self, wanted: str) -> None:
        self.setting_up = bool(wanted)

    def on_quick(self, typed: Fields) -> None:
        self.on_begin(Fields(USUAL | {"rules": self.rules} | typed))

    def on_begin(self, typed: Fields) -> None:
        self.record = read_setup(typed, self.words).with_next_deal()
        self._arrive()

    def on_open(self, text: str) -> None:
        self.record = read_game_file(text, self.words("setup.nameless"))
        self._arrive()

    def on_deal(self, _: str) -> None:
        self.record = self.sitting().record.with_next_deal()
        self._arrive()

    def _arrive(self) -> None:
        self.setting_up, self.holder, self.reviewing, self.arrived = False, None, None, True
        self.save()

    def on_export(self, _: str) -> None:
        text = write_game_file(self.sitting().record)
        self.download("triominos-game.json", "application/json", text)

    def on_lay(self, lay: str) -> None:
        sitting = self._own_turn()
        verdict = hand.attempt(sitting.play.board, lay, sitting.rules)
        if verdict.legal:
            self.record = sitting.record.with_move(verdict.placement)
            self.arrived = True
            self.save()
        else:
            self.refusal = verdict

    def on_draw(self, _: str) -> None:
        self.record = self._own_turn().record.with_move(DRAW)
        self.save()

    def on_pass(self, _: str) -> None:
        self.record = self._own_turn().record.with_move(PASS)
        self.save()

    def on_think(self, moves: str) -> None:
        """Carries the number of moves, so that a late one after a take-back does nothing."""
        sitting = self.sitting()
        if sitting.computer_to_move and len(sitting.moves) == int(moves):
            self.record = sitting.record.with_move(sitting.computer_move())
            self.save()

    def on_undo(self, _: str) -> None:
        sitting = self.sitting()
        if (step := sitting.last_by_a_person) is not None:
            self.record = sitting.record.taken_back_to(step)
            self.reviewing = None
            self.save()

    def on_hint(self, _: str) -> None:
        self.hinting = True

    def on_coach(self, _: str) -> None:
        self.coached = not self.coached
        self.save()

    def on_holder(self, seat: str) -> None:
        self.holder = int(seat) if seat else None

    def on_review(self, step: str) -> None:
        self.reviewing, self.arrived = int(step) if step else None, True

    def on_step(self, by: str) -> None:
        self.reviewing = max(0, min((self.reviewing or 0) + int(by), len(self.sitting().moves)))

    def reply(self) -> Reply:
        if self.record and not self.setting_up and (sitting := self.sitting()).computer_to_move:
            moves = str(len(sitting.moves))
            self.effects["next"] = {"name": "think", "value": moves, "delay": THINKING_TIME}
        return super().reply()

    def view(self) -> Content:
        if not self.record or self.setting_up:
            return setup_view(self.typed or Fields(rules=self.rules), bool(self.record), self.words)
        return screens.game(self, self.sitting())
