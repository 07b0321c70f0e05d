"""The score pad's state and actions."""

import json
from dataclasses import dataclass
from typing import Any, ClassVar

from triominos.activities.core.base import Action, passing, remembered
from triominos.activities.core.rules_form import read_rules
from triominos.activities.core.stored import StoredActivity
from triominos.activities.table.pad import forms, screens
from triominos.activities.table.pad.draft import Draft
from triominos.engine import pad
from triominos.engine.errors import IllegalAction
from triominos.engine.formats import Format, Table, expect, only_keys, read_link
from triominos.engine.names import read_names
from triominos.engine.pad import GAME_FILE, Pad, Sheet
from triominos.engine.rules import RULE_SETS
from triominos.views.markup import Content
from triominos.views.spreadsheet import as_csv


@dataclass
class ScorePad(StoredActivity):
    wants: ClassVar[dict[str, Any]] = {"keep": "score-pad", "link": True, "rules": True}
    stored_as: ClassVar[Format] = Format("triominos-score-pads", version=1, limit=20_000_000)

    games: list[Table] = remembered([])  # the one in hand, then the earlier ones
    draft: Table = remembered({})
    screen: str = remembered("")  # "new", "racks", "totals", "games", or "edit ROUND PART"
    listed: int | None = remembered(None)  # the round whose every line is shown
    defaults: dict[str, str] = remembered({})  # for the form that starts a game
    typed: dict[str, str] | None = passing(None)
    entered: bool = passing(False)

    @property
    def pad(self) -> Pad:
        if not self.games:
            raise IllegalAction("no_game")
        return Pad(self.games[0])

    @property
    def rounds(self) -> list[Table]:
        pages: list[Table] = self.games[0]["rounds"] if self.games else []
        return pages

    def in_play(self) -> Sheet:
        if not (sheet := self.pad.in_play):
            raise IllegalAction("round_over")
        return sheet

    def document(self) -> Table:
        return {"games": self.games, "draft": self.draft}

    def restore(self, document: Table) -> None:
        only_keys(document, ["games", "draft"], ["format", "version", "games", "draft"])
        nameless = self.words("setup.nameless")
        games = [pad.checked_game(g, nameless) for g in expect("games", document["games"], list)]
        self.draft = Draft.checked(document["draft"], Pad(games[0])) if games else {}
        if self.games and games != self.games and self.screen != "new":
            self.screen, self.listed = "", None
        self.games = games

    def standings(self) -> list[tuple[str, int]]:
        scored = self.pad
        return list(zip(scored.names, scored.standings.totals, strict=True))

    def refused(self, action: Action) -> None:
        if action.name in ("begin", "racks", "totals", "correct"):
            self.typed = json.loads(action.value)

    def _written(self) -> None:
        pad.check_room(self.games[0])
        self.draft = {"by_tile": True} if self.draft.get("by_tile") else {}
        self.screen, self.entered = "", True
        self.save()

    # Games

    def on_recall(self, name: str) -> None:
        if name in RULE_SETS:
            self.defaults["rules"] = name

    def on_link(self, link: str) -> None:
        fields = read_link(link, ("players", "rules"))
        names = read_names(fields.get("players", ""), self.words("setup.nameless"))
        self.on_recall(fields.get("rules", ""))
        self.defaults |= {"players": ", ".join(names), "starter": "0"}
        self.screen = "new"

    def on_begin(self, value: str) -> None:
        typed = json.loads(value)
        names = read_names(typed["players"], self.words("setup.nameless"))
        rules, round_limit = read_rules(typed, self.words)
        game = pad.new_game(names, rules, round_limit)
        if self.defaults.pop("starter", None) and self.defaults["players"] == ", ".join(names):
            game["rounds"].append({"starter": 0, "turns": []})
        self.defaults["players"] = ", ".join(names)
        self.effects |= {"rules": rules.name, "link": ""}
        self._take(game)

    def on_import(self, text: str) -> None:
        self._take(pad.checked_game(GAME_FILE.read_json(text), self.words("setup.nameless")))

    def on_reopen(self, index: str) -> None:
        if int(index) < len(self.games):
            self._take(self.games.pop(int(index)))

    def on_discard(self, index: str) -> None:
        if 0 < int(index) < len(self.games):
            del self.games[int(index)]
            self.save()

    def _take(self, game: Table) -> None:
        self.games.insert(0, game)
        self.listed = None
        self._written()

    def on_export(self, kind: str) -> None:
        if kind == "csv":
            self.download("triominos-scores.csv", "text/csv", as_csv(self.pad, self.words))
        else:
            text = GAME_FILE.write_json(self.games[0])
            self.download("triominos-scores.json", "application/json", text)

    # Turns

    def on_starter(self, seat: str) -> None:
        self._check_between_rounds()
        self.rounds.append({"starter": int(seat), "turns": []})
        self._written()

    def on_draft(self, change: str) -> None:
        draft = Draft(self.draft, self.in_play())
        draft.change(*change.split())
        if tile := draft.tile:
            self._turn(draft.laying(tile))
        else:
            self.save()

    def on_value(self, value: str) -> None:
        self._turn(Draft(self.draft, self.in_play()).laying(int(value)))

    def on_pass(self, _: str) -> None:
        self._turn(Draft(self.draft, self.in_play()).passing())

    def _turn(self, turn: Table) -> None:
        self.rounds[-1]["turns"].append(turn)
        self._written()

    def on_play_on(self, _: str) -> None:
        """The count says that the round is over, and the scorekeeper knows better."""
        self.draft["seat"] = Draft(self.draft, self.in_play()).seat
        self.screen, self.entered = "", True
        self.save()

    def on_undo(self, _: str) -> None:
        """Drop a half-made entry or, with none, the last whole one."""
        if self.rounds and not self.draft.keys() - {"by_tile"}:
            page = self.rounds[-1]
            if not (page.pop("racks", None) or (page.get("turns") and page["turns"].pop())):
                self.rounds.pop()
        self.listed = None
        self._written()

    # The end of a round, and corrections

    def on_racks(self, value: str) -> None:
        self.rounds[-1]["racks"] = forms.read_racks(
            json.loads(value), self.pad, self.in_play().tally.sizes, self.words
        )
        self._written()

    def on_totals(self, value: str) -> None:
        self._check_between_rounds()
        self.rounds.append({"totals": forms.read_totals(json.loads(value), self.pad, self.words)})
        self._written()

    def _check_between_rounds(self) -> None:
        scored = self.pad
        if scored.standings.over or scored.in_play:
            raise IllegalAction("game_over" if scored.standings.over else "round_unfinished")

    def editing(self) -> tuple[int, str]:
        if not self.screen.startswith("edit"):
            raise IllegalAction("changed_elsewhere")
        _, index, part = self.screen.split()
        return int(index), part

    def on_correct(self, value: str) -> None:
        (index, part), typed, scored = self.editing(), json.loads(value), self.pad
        page = self.rounds[index]
        if part == "racks":
            sizes = scored.sheets[index].tally.sizes
            page["racks"] = forms.read_racks(typed, scored, sizes, self.words)
        elif part == "totals":
            page["totals"] = forms.read_totals(typed, scored, self.words)
        else:
            page["turns"][int(part)] = forms.read_turn(typed, scored, self.words)
        self._written()

    def on_remove(self, _: str) -> None:
        index, part = self.editing()
        if part == "racks":
            del self.rounds[index]["racks"]
        elif part == "totals":
            del self.rounds[index]
        else:
            del self.rounds[index]["turns"][int(part)]
        self.listed = None
        self._written()

    def on_screen(self, screen: str) -> None:
        self.screen, self.entered = screen, True
        self.effects["link"] = ""

    def on_list(self, index: str) -> None:
        self.listed = int(index) if index else None

    def view(self) -> Content:
        if not self.games or self.screen == "new":
            return screens.new_game(self.typed or self.defaults, bool(self.games), self.words)
        if self.screen == "games":
            return screens.games(self.games, self.words)
        return screens.game(self)
