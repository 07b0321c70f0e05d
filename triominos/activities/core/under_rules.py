"""Activities that follow "our rules": the box and house rules that this device remembers."""

from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Fields
from triominos.activities.core.base import Activity, Codec, remembered
from triominos.activities.core.rules_form import caught_up, read_rules
from triominos.boundary import Wants
from triominos.documents.our_rules import read_our_rules, write_our_rules
from triominos.engine.errors import TriominosError
from triominos.engine.rules import GOLIATH, Rules, as_rules, between_games, on_sheet, rules_json
from triominos.views.markup import Content
from triominos.views.rules.our_rules import as_before, whose_rules

RULES = Codec(as_rules, rules_json)


@dataclass
class UnderRules(Activity):
    wants: ClassVar[Wants] = {"rules": True}

    ours: Rules = remembered(GOLIATH, RULES)

    def on_recall(self, text: str) -> None:
        # A newer edition may have stored a rule that this one does not know.
        with suppress(TriominosError):
            self.ours = read_our_rules(text)

    def on_house(self, typed: Fields) -> None:
        """If the reader left the rules page before Python came, its form is sent from the next."""
        self.make_ours(read_rules(caught_up(typed, self.ours), self.words)[0])
        self.on_recall(self.effects["rules"])

    def make_ours(self, rules: Rules) -> None:
        self.ours = between_games(rules)
        self.effects["rules"] = write_our_rules(self.ours)


@dataclass
class ChoosesRules(UnderRules):
    """Starts from our rules. Those of a link or of one game become ours only by `adopt`."""

    linked: Rules | None = remembered(None, RULES)

    @property
    def rules(self) -> Rules:
        return self.linked or self.ours

    @property
    def last_rules(self) -> Rules | None:
        """Those of the last game, which a new one may take over."""
        return None

    def follow(self, rules: Rules) -> None:
        self.linked = None if between_games(rules) == self.ours else rules

    def on_sheet(self, name: str) -> None:
        self.follow(on_sheet(self.rules, name))

    def on_as_before(self) -> None:
        self.follow(between_games(self.last_rules or self.ours))

    def on_adopt(self) -> None:
        self.make_ours(self.rules)
        self.on_decline()

    def on_decline(self) -> None:
        self.linked = None

    def whose_rules(self) -> Content:
        last = self.last_rules
        differ = last and between_games(last) != between_games(self.rules)
        again = as_before(last, self.words) if last and differ else None
        return whose_rules(self.rules, self.ours, self.words), again
