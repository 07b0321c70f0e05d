"""Our rules: settled once on the rules page, and shown wherever they are looked up."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, Fields
from triominos.activities.core.base import transient
from triominos.activities.core.rules_form import caught_up, house_fields, read_rules, rules_as_typed
from triominos.activities.core.under_rules import ChoosesRules, UnderRules
from triominos.boundary import Wants
from triominos.documents.our_rules import read_rules_link, write_rules_link
from triominos.engine.errors import TriominosError
from triominos.engine.rules import GOLIATH, Rules, on_sheet
from triominos.views.controls import (
    button,
    fold,
    form,
    local_button,
    message,
    page_link,
    row,
    select,
    submit,
)
from triominos.views.markup import Content, tag
from triominos.views.rules import printables, rulebook
from triominos.views.rules.document import chapter, rules_document
from triominos.views.rules.our_rules import in_full, our_rules_note, rules_of_game, sharing


@dataclass
class OurRules(ChoosesRules):
    """The complete rules and, last, the form that changes them."""

    wants: ClassVar[Wants] = {"rules": True, "link": True}
    needs_runtime: ClassVar[bool] = False  # until there are house rules

    typed: Fields | None = transient(None)
    saved: bool = transient(False)

    def on_link(self, link: str) -> None:
        self.follow(read_rules_link(link))

    def on_decline(self) -> None:
        super().on_decline()
        self.effects["link"] = ""

    def use(self, rules: Rules) -> None:
        """A link's rules never become ours without `adopt`."""
        if self.linked:
            self.follow(rules)
        else:
            self.make_ours(rules)
        self.saved = True

    def on_sheet(self, name: str) -> None:
        self.use(on_sheet(self.rules, name))

    def on_house(self, typed: Fields) -> None:
        self.make_ours(read_rules(caught_up(typed, self.rules), self.words)[0])
        self.on_decline()
        self.saved = True

    def on_plain(self) -> None:
        self.use(Rules(name=self.rules.name, tile_set=self.rules.tile_set))

    def refused(self, form: str, typed: Fields, error: TriominosError) -> None:
        self.typed = typed if form == "house" else None

    def actions_to_prepare(self, actions: list[Action], depth: int) -> list[Action]:
        return actions

    def view(self) -> Content:
        words = self.words
        return [
            self._whose(),
            rules_document(self.rules, words),
            row(
                local_button(words("rules_page.print"), "print", "main"),
                page_link(words("rules_page.card"), "print", "button"),
            ),
            chapter("settings", words, self._settings()),
        ]

    def _whose(self) -> Content:
        words = self.words
        if self.linked:
            return self.whose_rules()
        usual = self.ours == GOLIATH
        said = (
            words("rules_page.usual")
            if usual
            else words("ours.are", rules=in_full(self.ours, words))
        )
        change = words("rules_page.other_box" if usual else "ours.change")
        return tag("p.small", said, " ", tag("a.to-settings", change, href="#chapter-settings"))

    def _settings(self) -> Content:
        words, rules = self.words, self.rules
        fields = house_fields(self.typed or rules_as_typed(rules), words)
        changed = rules.house_rules.keys() - {"tile_set"}
        whose = tag("p", rules_of_game(rules, self.ours, words))
        return [
            tag("p", words("rules_page.settings_help")),
            select(
                words("rule_set.label"), rulebook.rule_set_names(words), rules.name, data_do="sheet"
            ),
            fold(
                words("setup.house_rules"),
                form("house", fields, submit(words("ours.save"))),
                row(button(words("ours.plain"), "plain")) if changed else None,
            ),
            message(whose, tone="good", show=True) if self.saved else None,
            sharing(f"rules.html#{write_rules_link(rules)}", words),
        ]


@dataclass
class OurRule(UnderRules):
    """What our rules say on one topic."""

    needs_runtime: ClassVar[bool] = False

    topic: str = "rack"

    def view(self) -> Content:
        clause = rulebook.clauses(self.ours, self.words)[self.topic]
        return tag("p", clause), our_rules_note(self.ours, self.words)


@dataclass
class OurCard(UnderRules):
    """Prints our rules on one page."""

    needs_runtime: ClassVar[bool] = False

    def view(self) -> Content:
        words, ours = self.words, self.ours
        cut_outs = words("ours.cut_outs", count=len(ours.tiles))
        return [
            row(our_rules_note(ours, words)),
            row(
                local_button(words("ours.print"), "print", "main"),
                page_link(cut_outs, printables.cut_outs_page(ours.tile_set), "button"),
            ),
            tag(
                "div.paper.our-card",
                tag("p.title", words("ours.short", rules=in_full(ours, words))),
                printables.rules_card(ours, words),
            ),
        ]
