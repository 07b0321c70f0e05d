"""One situation, scored under every rule set and under a house rule."""

from dataclasses import dataclass
from typing import Any

from triominos.activities.base import Action, Activity, remembered
from triominos.activities.layout import beside, example_names
from triominos.activities.try_board import read_board
from triominos.engine import scoring
from triominos.engine.rules import GOLIATH, RULE_SETS, Rules, as_rules
from triominos.engine.tiles import as_tiles
from triominos.views.controls import chips, select, table
from triominos.views.endings import end_scores, racks_and_sums
from triominos.views.markup import Content, tag
from triominos.views.rulebook import rule_set_names
from triominos.views.scene import Scene, figure
from triominos.views.sums import rules_name, verdict_sum, worked_sum

HOUSE_RULES: dict[str, Any] = {
    "double_hexagon": 100,
    "two_sides": 40,
    "triple_bonus": 10,
    "pass_penalty": 0,
    "empty_pool_penalty": 5,
    "count_racks": False,
}
PASSES = {"failed_turn": GOLIATH.draw_limit or 0, "empty_pool": 0}


@dataclass
class Compare(Activity):
    """`lays` holds a board and a placement for each case, `endings` the racks."""

    lays: dict[str, list[str]]
    endings: dict[str, list[str]]

    case: str = remembered("double_hexagon")
    base: str = remembered("goliath")
    house: str = remembered("")

    def on_case(self, case: str) -> None:
        self.case = case

    def on_base(self, name: str) -> None:
        self.base = name

    def on_house(self, setting: str) -> None:
        self.house = setting

    def foresee(self, offered: list[Action], depth: int) -> list[Action]:
        return offered if depth < 2 else []

    def _result(self, rules: Rules) -> Content:
        words = self.words
        if self.case in self.lays:
            board, place = self.lays[self.case]
            return verdict_sum(read_board(board).judge(place, rules), words)
        if self.case in self.endings:
            racks = [as_tiles(rack) for rack in self.endings[self.case]]
            named = zip(example_names(len(racks), words), end_scores(racks, rules), strict=True)
            return [tag("div", f"{name}: {worked_sum(items, words)}") for name, items in named]
        draws = PASSES[self.case]
        if draws and draws != rules.draw_limit:
            return words("compare.not_allowed")
        return worked_sum(scoring.for_draws(draws, rules) + scoring.for_pass(draws, rules), words)

    def _situation(self) -> Content:
        if self.case in self.lays:
            board, place = self.lays[self.case]
            scene = Scene(read_board(board), verdict=read_board(board).judge(place))
            return figure(scene, self.words)
        if self.case in self.endings:
            racks = [as_tiles(rack) for rack in self.endings[self.case]]
            return racks_and_sums(racks, example_names(len(racks), self.words), None, self.words)
        return tag("p.label", self.words(f"compare.story.{self.case}"))

    def view(self) -> Content:
        words, base = self.words, as_rules(self.base)
        cases = {c: words(f"compare.case.{c}") for c in (*self.lays, *PASSES, *self.endings)}
        houses = {s: words(f"compare.rule.{s}", value=value) for s, value in HOUSE_RULES.items()}
        rows = [(rules_name(rules, words), self._result(rules)) for rules in RULE_SETS.values()]
        same = False
        if self.house:
            own = self._result(base.changed(**{self.house: HOUSE_RULES[self.house]}))
            same = own == self._result(base)
            rows.append((words("rule_set.with_house_rules", name=rules_name(base, words)), own))
        return [
            chips(words("compare.situation"), "case", cases, self.case),
            beside(
                self._situation(),
                tag(
                    "div",
                    table([words("rule_set.label"), words("rulebook.points")], rows),
                    tag("p.small", words("compare.same")) if same else None,
                    data_say=True,
                ),
                select(
                    words("compare.house"),
                    {"": words("compare.none"), **houses},
                    self.house,
                    data_do="house",
                ),
                select(words("compare.base"), rule_set_names(words), self.base, data_do="base"),
            ),
        ]
