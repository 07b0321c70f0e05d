"""What the score pad remembers between taps."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from triominos.activities.core.actions import Fields
from triominos.activities.core.base import Codec, remembered, transient
from triominos.activities.core.stored import StoredWithUndo
from triominos.activities.core.under_rules import ChoosesRules
from triominos.activities.table.pad.lines import LineId
from triominos.boundary import Wants
from triominos.documents import score_pad
from triominos.documents.score_pad import Draft
from triominos.engine.errors import IllegalAction
from triominos.engine.pad.game import Pad
from triominos.engine.rules import Rules
from triominos.engine.tally import Tally


class Screen(StrEnum):
    GAME = "game"
    NEW = "new"
    EARLIER = "earlier"
    RULES = "rules"
    TOTALS = "totals"
    PLAYERS = "players"
    ADJUST = "adjust"
    INSERT = "insert"


# The next tap nearly always brings back the game of the last reply, which is scored already.
_last_sent: dict[str, Pad] = {}


def _send(pad: Pad) -> str:
    _last_sent.clear()
    _last_sent[text := score_pad.pad_text(pad)] = pad
    return text


PAD = Codec(lambda text: _last_sent.get(text) or score_pad.pad_from(json.loads(text)), _send)
DRAFT = Codec(score_pad.draft_from, score_pad.draft_json)


@dataclass
class PadState(StoredWithUndo, ChoosesRules):
    is_tool: ClassVar[bool] = True
    wants: ClassVar[Wants] = {"keep": "score-pad", "link": True, "rules": True}
    beside_document: ClassVar[tuple[str, ...]] = ("done", "undone", "ending")

    game: Pad | None = remembered(None, PAD, undoable=True)  # the open one
    earlier_count: int = remembered(0, undoable=True)
    earlier: list[str] | None = remembered([])  # as stored; None while only the device has them
    draft: Draft = remembered(Draft(), DRAFT, undoable=True)
    ending: bool = remembered(False, undoable=True)  # whether End round has been tapped
    screen: Screen = remembered(Screen.GAME, Codec(Screen, str))
    correcting: LineId | None = remembered(None, Codec(LineId._make, list))
    listed: int | None = remembered(None)  # the round whose every line is shown
    invited: list[str] = remembered([])  # players from a link, the starter first
    typed: Fields | None = transient(None)  # in a form that was refused
    entered: bool = transient(False)
    start_draw: str = transient("")  # the chance that decides a draw for the start

    @property
    def pad(self) -> Pad:
        if not self.game:
            raise IllegalAction("no_game")
        return self.game

    @property
    def tally(self) -> Tally:
        """Of the round in play."""
        if not (scored := self.pad.in_play):
            raise IllegalAction("round_over")
        return scored.tally

    @property
    def last_rules(self) -> Rules | None:
        return self.pad.rules if self.game else None

    @property
    def asks_for_racks(self) -> bool:
        """Whether the round in play is over at the table, and only its ending is missing."""
        scored = self.pad.in_play
        return bool(scored and (self.ending or (scored.seems_over and self.draft.seat is None)))

    def clear_draft(self) -> None:
        self.draft = Draft(by_tile=self.draft.by_tile, noted=self.draft.noted)

    def standings(self) -> list[tuple[str, int]]:
        if not self.game:
            return []
        return list(zip(self.pad.names, self.pad.standings.totals, strict=True))
