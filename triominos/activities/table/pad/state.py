"""What the score pad remembers between taps."""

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
from triominos.documents.jottings import Tap, turns_from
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


PADS = Codec(
    lambda games: list(map(score_pad.pad_from, games)),
    lambda games: list(map(score_pad.pad_json, games)),
)
DRAFT = Codec(score_pad.draft_from, score_pad.draft_json)


@dataclass
class PadState(StoredWithUndo, ChoosesRules):
    is_tool: ClassVar[bool] = True
    wants: ClassVar[Wants] = {"keep": "score-pad", "link": True, "rules": True}
    beside_document: ClassVar[tuple[str, ...]] = ("done", "undone", "ending")

    games: list[Pad] = remembered([], PADS, undoable=True)  # the open one, then earlier ones
    draft: Draft = remembered(Draft(), DRAFT, undoable=True)
    ending: bool = remembered(False, undoable=True)  # whether End round has been tapped
    screen: Screen = remembered(Screen.GAME, Codec(Screen, str))
    correcting: LineId | None = remembered(None, Codec(LineId._make, list))
    listed: int | None = remembered(None)  # the round whose every line is shown
    invited: list[str] = remembered([])  # players from a link, the starter first
    jotted: list[list[Tap]] = remembered([], Codec(turns_from, list))  # waiting for a round
    typed: Fields | None = transient(None)  # in a form that was refused
    entered: bool = transient(False)
    start_draw: str = transient("")  # the chance that decides a draw for the start

    @property
    def pad(self) -> Pad:
        if not self.games:
            raise IllegalAction("no_game")
        return self.games[0]

    @property
    def tally(self) -> Tally:
        """Of the round in play."""
        if not (sheet := self.pad.in_play):
            raise IllegalAction("round_over")
        return sheet.tally

    @property
    def last_rules(self) -> Rules | None:
        return self.pad.rules if self.games else None

    def document(self) -> str:
        return score_pad.write_stored_pads(self.games, self.draft)

    def restore(self, text: str) -> None:
        games, self.draft, whole = score_pad.read_stored_pads(text)
        if PADS.write(games) != PADS.write(self.games):
            self.correcting, self.listed, self.ending = None, None, False
        self.games = games
        if not whole:
            self.effects["unreadable"] = "partly_damaged"
            self.save()

    def standings(self) -> list[tuple[str, int]]:
        if not self.games:
            return []
        return list(zip(self.pad.names, self.pad.standings.totals, strict=True))
