"""Finds who starts, and hands the players on to the score pad."""

from dataclasses import dataclass

from triominos.activities.core.actions import Fields, pick_option
from triominos.activities.core.base import remembered, transient
from triominos.activities.core.under_rules import ChoosesRules
from triominos.activities.table.players import read_players
from triominos.activities.table.starting import dealing, start_draw
from triominos.documents.links import rules_for_link, write_link
from triominos.engine.errors import TriominosError
from triominos.engine.rules import Start
from triominos.views.board.rack import tile_row
from triominos.views.controls import (
    button,
    device_field,
    form,
    message,
    page_link,
    row,
    select,
    submit,
    text_area,
)
from triominos.views.markup import Content, Html, tag
from triominos.views.rules import rulebook


@dataclass
class WhoStarts(ChoosesRules):
    typed: str = remembered("")
    names: list[str] = remembered([])
    seed: str = remembered("")
    holder: int | None = remembered(None)
    refused_text: str | None = transient(None)

    def on_draw(self, typed: Fields) -> None:
        self.names = read_players(typed["players"], self.words)
        self.typed, self.seed, self.holder = typed["players"], typed["chance"], None

    def on_sheet(self, name: str) -> None:
        super().on_sheet(name)
        self.holder = None

    def on_holder(self, seat: int) -> None:
        self.holder = pick_option(seat, range(len(self.names)))

    def refused(self, form: str, typed: Fields, error: TriominosError) -> None:
        if form == "draw":
            self.refused_text = typed["players"]

    def view(self) -> Content:
        words, typed = self.words, self.typed if self.refused_text is None else self.refused_text
        asking = form(
            "draw",
            text_area(words("starts.players"), "players", typed, words("setup.names")),
            select(
                words("rule_set.label"),
                rulebook.rule_set_names(words),
                self.rules.name,
                data_do="sheet",
            ),
            self.whose_rules(),
            device_field("chance"),
            submit(words("starts.find")),
        )
        if not self.names or self.problem:
            return asking
        return asking, self._draw() if self.rules.start is Start.DRAW else self._triples()

    def _draw(self) -> Content:
        starter, shown = start_draw(self.names, self.rules, self.seed, self.words)
        return shown, self._result(starter, self.words("starts.back"))

    def _triples(self) -> Content:
        words, rules = self.words, self.rules
        clauses = rulebook.clauses(rules, words)
        holders = (button(tag("bdi", name), "holder", seat) for seat, name in enumerate(self.names))
        return [
            message(tag("p", dealing(len(self.names), rules, words)), show=self.holder is None),
            tile_row(reversed([tile for tile in rules.tiles if tile.is_triple]), words),
            tag("p.label", words("starts.holder")),
            tag("div.choices", holders),
            None if self.holder is None else self._result(self.holder, clauses["opening"]),
        ]

    def _result(self, starter: int, remark: str) -> Html:
        words, order = self.words, self.names[starter:] + self.names[:starter]
        link = write_link({"players": ",".join(order), **rules_for_link(self.rules)})
        return message(
            tag("p.title", words("starts.starter", name=order[0])),
            tag("p", remark, " ", words("starts.order", names=words.listing(order))),
            row(page_link(words("starts.to_pad"), f"score-pad#{link}", "button.main")),
            tone="good",
            show=True,
        )
