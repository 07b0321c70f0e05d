"""One situation, scored under every rule set and under a house rule."""

from dataclasses import dataclass
from typing import Any

from triominos.activities.core.base import Action, Activity, remembered
from triominos.activities.core.layout import beside
from triominos.activities.learn.pictures import Still
from triominos.activities.learn.try_board import read_board
from triominos.engine.rules import GOLIATH, RULE_SETS, Rules, as_rules
from triominos.engine.tiles import Placement, as_tiles
from triominos.engine.turn import Turn
from triominos.views.controls import chips, select, table
from triominos.views.endings import end_scores, racks_and_sums
from triominos.views.ledger import example_names
from triominos.views.markup import Content, join, tag
from triominos.views.rulebook import agreeing, rule_set_names
from triominos.views.scene import Scene, figure
from triominos.views.sums import rules_name, worked_sum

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
class Situation(Still):
    """A tile on a board, the racks at the end or, with neither, a pass; under every rule set."""

    board: str = ""
    place: str = ""
    racks: list[str] | None = None
    draws: int = 0
    by_choice: bool = False  # whether the player drew although a tile fitted

    def result(self, rules: Rules) -> str:
        words = self.words
        if self.by_choice and not rules.draw_by_choice:
            return words("compare.must_lay")
        if self.place:
            placement = Placement.parse(self.place)
            turn = read_board(self.board).turn(placement, self.draws)
            return worked_sum(turn.score(rules), words, placement.corners)
        if self.racks:
            racks = [as_tiles(rack) for rack in self.racks]
            named = zip(example_names(len(racks), words), end_scores(racks, rules), strict=True)
            return join(tag("div", f"{name}: {worked_sum(items, words)}") for name, items in named)
        if self.draws and self.draws != rules.draw_limit:
            return words("compare.not_allowed")
        return worked_sum(Turn(draws=self.draws).score(rules), words)

    def rows(self) -> list[tuple[str, str]]:
        return [(rules_name(r, self.words), self.result(r)) for r in RULE_SETS.values()]

    def picture(self) -> Content:
        if self.place:
            board = read_board(self.board)
            return figure(Scene(board, verdict=board.judge(self.place)), self.words)
        if self.racks:
            racks = [as_tiles(rack) for rack in self.racks]
            return racks_and_sums(racks, example_names(len(racks), self.words), None, self.words)
        return None

    def view(self) -> Content:
        head = [self.words("rule_set.label"), self.words("rulebook.points")]
        return self.picture(), table(head, agreeing(self.rows(), self.words), "by-rule-set")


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

    @property
    def situation(self) -> Situation:
        if self.case in self.lays:
            board, place = self.lays[self.case]
            return Situation(board, place, language=self.language)
        racks, draws = self.endings.get(self.case), PASSES.get(self.case, 0)
        return Situation(racks=racks, draws=draws, language=self.language)

    def view(self) -> Content:
        words, base = self.words, as_rules(self.base)
        cases = {c: words(f"compare.case.{c}") for c in (*self.lays, *PASSES, *self.endings)}
        houses = {s: words(f"compare.rule.{s}", value=value) for s, value in HOUSE_RULES.items()}
        rows = self.situation.rows()
        same = False
        if self.house:
            own = self.situation.result(base.changed(**{self.house: HOUSE_RULES[self.house]}))
            same = own == self.situation.result(base)
            rows.append((words("rule_set.with_house_rules", name=rules_name(base, words)), own))
        return [
            chips(words("compare.situation"), "case", cases, self.case),
            beside(
                self.situation.picture() or tag("p.label", words(f"compare.story.{self.case}")),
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
