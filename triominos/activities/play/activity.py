"""The practice game's state and actions."""

import json
from dataclasses import dataclass
from typing import Any, ClassVar

from triominos.activities.core import hand
from triominos.activities.core.base import Action, Reply, passing, remembered
from triominos.activities.core.stored import StoredActivity
from triominos.activities.core.under_rules import UnderRules
from triominos.activities.play import screens
from triominos.activities.play.game_in_play import GameInPlay
from triominos.activities.play.setup import USUAL, read_setup, setup_view
from triominos.engine.errors import IllegalAction
from triominos.engine.formats import Format, Table, expect, only_keys
from triominos.engine.record import RECORD, checked_record
from triominos.engine.round import DRAW, PASS
from triominos.engine.verdict import Verdict
from triominos.views.markup import Content

THINKING_TIME = 900  # milliseconds, so that a person can follow the computer's moves


@dataclass
class Play(StoredActivity, UnderRules):
    wants: ClassVar[dict[str, Any]] = {"keep": "play", "rules": True}
    stored_as: ClassVar[Format] = Format("triominos-practice", version=1, limit=RECORD.limit)

    record: Table | None = remembered(None)
    coached: bool = remembered(True)
    setting_up: bool = remembered(False)
    holder: int | None = remembered(None)  # of several people, who has the phone
    reviewing: int | None = remembered(None)  # how many moves of the finished round are shown
    refusal: Verdict | None = passing(None)
    hinting: bool = passing(False)
    arrived: bool = passing(False)
    typed: dict[str, str] | None = passing(None)

    def sitting(self) -> GameInPlay:
        if not self.record:
            raise IllegalAction("no_game")
        return GameInPlay(self.record)

    def _own_turn(self) -> GameInPlay:
        sitting = self.sitting()
        if sitting.computer_to_move or (sitting.people[1:] and self.holder != sitting.play.seat):
            raise IllegalAction("not_your_turn")
        return sitting

    def document(self) -> Table:
        return {"record": self.record, "coached": self.coached}

    def restore(self, document: Table) -> None:
        only_keys(document, ["record", "coached"], ["format", "version", "record", "coached"])
        record = checked_record(document["record"], self.words("setup.nameless"))
        self.coached = expect("coached", document["coached"], bool)
        self.record, self.holder, self.reviewing = record, None, None

    def standings(self) -> list[tuple[str, int]]:
        sitting = self.sitting()
        return list(zip(sitting.names, sitting.game.totals, strict=True))

    def refused(self, action: Action) -> None:
        if action.name == "begin":
            self.typed = json.loads(action.value)

    def on_new(self, wanted: str) -> None:
        self.setting_up = bool(wanted)

    def on_quick(self, value: str) -> None:
        self.on_begin(json.dumps(USUAL | {"rules": self.rules} | json.loads(value)))

    def on_begin(self, value: str) -> None:
        self.record = read_setup(json.loads(value), self.words)
        self.on_deal("")

    def on_open(self, text: str) -> None:
        self.record = checked_record(RECORD.read_json(text), self.words("setup.nameless"))
        self._arrive()

    def on_deal(self, _: str) -> None:
        self.sitting().deal()
        self._arrive()

    def _arrive(self) -> None:
        self.setting_up, self.holder, self.reviewing, self.arrived = False, None, None, True
        self.save()

    def on_export(self, _: str) -> None:
        text = RECORD.write_json(self.sitting().record)
        self.download("triominos-game.json", "application/json", text)

    def on_lay(self, lay: str) -> None:
        sitting = self._own_turn()
        verdict = hand.attempt(sitting.play.board, lay, sitting.rules)
        if verdict.legal:
            sitting.make(verdict.placement)
            self.arrived = True
            self.save()
        else:
            self.refusal = verdict

    def on_draw(self, _: str) -> None:
        self._own_turn().make(DRAW)
        self.save()

    def on_pass(self, _: str) -> None:
        self._own_turn().make(PASS)
        self.save()

    def on_think(self, moves: str) -> None:
        """Carries the number of moves, so that a late one after a take-back does nothing."""
        sitting = self.sitting()
        if sitting.computer_to_move and len(sitting.written) == int(moves):
            sitting.let_computer_move()
            self.save()

    def on_undo(self, _: str) -> None:
        sitting = self.sitting()
        if (step := sitting.last_by_a_person) is not None:
            del sitting.written[step:]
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
        self.reviewing = max(0, min((self.reviewing or 0) + int(by), len(self.sitting().written)))

    def reply(self) -> Reply:
        if self.record and not self.setting_up and (sitting := self.sitting()).computer_to_move:
            moves = str(len(sitting.written))
            self.effects["next"] = {"name": "think", "value": moves, "delay": THINKING_TIME}
        return super().reply()

    def view(self) -> Content:
        if not self.record or self.setting_up:
            return setup_view(self.typed or {"rules": self.rules}, bool(self.record), self.words)
        return screens.game(self, self.sitting())
