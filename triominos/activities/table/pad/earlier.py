"""Keeps the earlier games, so that however many there are, an entry takes no longer.

The stored games have a line each. An entry saves only the first, which holds the open game. The
rest stays with the device, and is asked for by an action that needs it.
"""

from dataclasses import dataclass

from triominos.activities.core.actions import Action, pick_option
from triominos.activities.core.base import remembered
from triominos.activities.core.undo import Reversal
from triominos.activities.table.pad.state import PadState, Screen
from triominos.documents import score_pad
from triominos.documents.score_pad import pad_text
from triominos.engine.pad.game import Pad

MOVING_STEPS = ("pad.did.begin", "pad.did.open", "pad.did.discard")


class _RestNeeded(Exception):
    pass


@dataclass
class KeepsEarlierGames(PadState):
    has_device: bool = remembered(False)
    rest_on_device: bool = remembered(False)  # in lines, and in this version

    def earlier_games(self) -> list[str]:
        """Call this before changing anything: the action may have to be made again."""
        if self.earlier is None:
            raise _RestNeeded
        return self.earlier

    def perform(self, action: Action) -> None:
        try:
            super().perform(action)
        except _RestNeeded:
            self.effects["needs_rest"] = True
        in_use = action.name == "rest" or self.screen is Screen.EARLIER
        if self.earlier and self.rest_on_device and not in_use:
            self.earlier = None

    def on_rest(self, text: str) -> None:
        if self.earlier is None:
            self.earlier = score_pad.earlier_in(text)

    def document(self) -> str:
        rest = "" if self.earlier is None else score_pad.other_lines(self.earlier)
        return score_pad.first_line(self.game, self.draft) + rest

    def sealed(self) -> str:
        return f"{score_pad.first_line(self.game, self.draft)}{self.earlier_count}"

    def save(self) -> None:
        super().save()
        if self.earlier is None:
            self.effects["keeps_rest"] = True
        self.rest_on_device = self.has_device

    def restore(self, text: str) -> None:
        games, self.draft, whole = score_pad.read_stored_pads(text)
        if list(map(pad_text, games[:1])) != ([pad_text(self.game)] if self.game else []):
            self.correcting, self.listed, self.ending = None, None, False
        self.game, self.earlier = games[0] if games else None, list(map(pad_text, games[1:]))
        self.earlier_count, self.has_device = len(self.earlier), True
        self.rest_on_device = text == self.document()
        if not whole:
            self.effects["unreadable"] = "partly_damaged"
            self.save()

    def _rearrange(self, *, take: int | None = None, put: int = 0, game: Pad | None = None) -> None:
        earlier = self.earlier_games()
        if take is not None:
            del earlier[take]
        if game:
            earlier.insert(put, pad_text(game))
        self.earlier_count = len(earlier)

    def open_game(self, pad: Pad, place: int | None = None) -> None:
        """The game that was open becomes the first earlier one. `place` is where `pad` was."""
        self._rearrange(take=place, game=self.game)
        self.game = pad

    def add_earlier(self, games: list[Pad]) -> None:
        """Those of a backup that are not here yet. That loses nothing, and is not undone."""
        earlier = self.earlier_games()
        earlier += [text for text in map(pad_text, games) if text not in earlier]
        self.earlier_count, self.step_name = len(earlier), None
        self.save()

    def on_discard(self, place: int) -> None:
        deleted = self.earlier_games()[pick_option(place, range(self.earlier_count))]
        self._rearrange(take=place)
        self.name_step("pad.did.discard", place=place, deleted=deleted)
        self.save()

    # The history does not hold the earlier games, so a step that moved one is retraced.

    def _moving(self, steps: list[Reversal]) -> Reversal | None:
        if not steps or steps[-1].what not in MOVING_STEPS:
            return None
        self.earlier_games()
        return steps[-1]

    def on_undo(self) -> None:
        step, was_open = self._moving(self.done), self.game
        super().on_undo()
        match step and step.facts:
            case {"place": int(place), "deleted": str(text)}:
                self._rearrange(put=place, game=score_pad.stored_pad(text))
            case {"place": int(place)}:
                self._rearrange(take=0, put=place, game=was_open)
            case {} if self.game:
                self._rearrange(take=0)

    def on_redo(self) -> None:
        step, was_open = self._moving(self.undone), self.game
        super().on_redo()
        match step and step.facts:
            case {"place": int(place), "deleted": _}:
                self._rearrange(take=place)
            case {"place": int(place)}:
                self._rearrange(take=place, game=was_open)
            case {}:
                self._rearrange(game=was_open)
