"""One situation, scored under every rule set and under a house rule."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, pick_option
from triominos.activities.core.base import Activity, remembered
from triominos.activities.core.layout import beside
from triominos.activities.core.under_rules import UnderRules
from triominos.activities.learn.try_board import read_board
from triominos.engine.rules import GOLIATH, RULE_SETS, Rules
from triominos.engine.tiles import Placement, as_tiles
from triominos.engine.turn import Turn
from triominos.views.board.scene import Scene, figure
from triominos.views.controls import html_table, select
from triominos.views.markup import Content, join, tag
from triominos.views.rules.our_rules import our_rules_note
from triominos.views.rules.rulebook import agreeing
from triominos.views.text.endings import end_scores, racks_and_sums
from triominos.views.text.ledger import example_names
from triominos.views.text.sums import rules_name, worked_sum

# For each setting: the house rule's value, and the case in which it makes a difference.
HOUSE_RULES: dict[str, tuple[int, str]] = {
    "double_hexagon": (100, "double_hexagon"),
    "two_sides": (40, "two_sides"),
    "triple_bonus": (10, "opening"),
    "pass_penalty": (0, "failed_turn"),
    "empty_pool_penalty": (5, "empty_pool"),
    "count_racks": (False, "out"),
}
PASSES = {"failed_turn": GOLIATH.draw_limit or 0, "empty_pool": 0}


@dataclass
class ComparedTurn(UnderRules):
    """A tile on a board, the racks at the end or, with neither, a pass; under every rule set."""

    needs_runtime: ClassVar[bool] = False  # until there are house rules

    board: str = ""
    place: str = ""
    racks: list[str] | None = None
    draws: int = 0
    by_choice: bool = False  # whether the player drew although a tile fitted

    def result(self, rules: Rules) -> str:
        words = self.words
        if self.by_choice and not rules.draw_by_choice:
            return words("compare.must_lay")
        if self.draws > rules.most_draws:
            return words("ours.too_many_draws", count=rules.most_draws)
        if self.place:
            placement = Placement.parse(self.place)
            turn = read_board(self.board).turn(placement, self.draws)
            return worked_sum(turn.score(rules), words, placement.corners)
        if self.racks:
            racks = [as_tiles(rack) for rack in self.racks]
            named = zip(example_names(len(racks), words), end_scores(racks, rules), strict=True)
            sums = (words.labelled(name, worked_sum(items, words)) for name, items in named)
            return join(tag("div", each) for each in sums)
        if self.draws and self.draws != rules.draw_limit:
            return words("compare.not_allowed")
        return worked_sum(Turn(draws=self.draws).score(rules), words)

    def rows(self, **house_rules: int) -> list[tuple[str, str]]:
        sets = RULE_SETS.values()
        return [(rules_name(r, self.words), self.result(r.changed(**house_rules))) for r in sets]

    def position(self) -> Content:
        if self.place:
            board = read_board(self.board)
            return figure(Scene(board, verdict=board.judge(self.place)), self.words)
        if self.racks:
            racks = [as_tiles(rack) for rack in self.racks]
            return racks_and_sums(racks, example_names(len(racks), self.words), None, self.words)
        return None

    def view(self) -> Content:
        words, ours = self.words, self.ours
        head, rows = (
            [words("rule_set.label"), words("rulebook.points")],
            agreeing(self.rows(), words),
        )
        if ours == GOLIATH:
            return self.position(), html_table(head, rows, "by-rule-set")
        rows.insert(0, (words("ours.title"), self.result(ours)))
        return self.position(), html_table(head, rows, "by-rule-set"), our_rules_note(ours, words)


@dataclass
class Compare(Activity):
    """`lays` holds a board and a placement for each case, `endings` the racks."""

    needs_runtime: ClassVar[bool] = False  # every answer is prepared
    assumes: ClassVar[tuple[str, ...]] = ()

    lays: dict[str, list[str]]
    endings: dict[str, list[str]]

    case: str = remembered("double_hexagon")
    house: str = remembered("")

    @property
    def cases(self) -> list[str]:
        return [*self.lays, *PASSES, *self.endings]

    def on_case(self, case: str) -> None:
        self.case = pick_option(case, self.cases)

    def on_house(self, setting: str) -> None:
        self.house = pick_option(setting, ["", *HOUSE_RULES])
        if setting and HOUSE_RULES[setting][1] in self.cases:
            self.case = HOUSE_RULES[setting][1]

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return available

    @property
    def compared_turn(self) -> ComparedTurn:
        if self.case in self.lays:
            board, place = self.lays[self.case]
            return ComparedTurn(board=board, place=place, language=self.language)
        racks, draws = self.endings.get(self.case), PASSES.get(self.case, 0)
        return ComparedTurn(racks=racks, draws=draws, language=self.language)

    def view(self) -> Content:
        words, compared_turn = self.words, self.compared_turn
        cases = {case: words(f"compare.case.{case}") for case in self.cases}
        houses = {s: words(f"compare.rule.{s}", value=v) for s, (v, _) in HOUSE_RULES.items()}
        rows = compared_turn.rows(**{self.house: HOUSE_RULES[self.house][0]} if self.house else {})
        head = [words("rule_set.label"), words("compare.with" if self.house else "rulebook.points")]
        same = self.house and rows == compared_turn.rows()
        return tag(
            "div.stack.compared",
            select(words("compare.situation"), cases, self.case, data_do="case"),
            beside(
                compared_turn.position() or tag("p.label", words(f"compare.story.{self.case}")),
                tag(
                    "div",
                    html_table(head, agreeing(rows, words), "by-rule-set"),
                    tag("p.small", words("compare.same")) if same else None,
                    data_say=True,
                ),
                select(
                    words("compare.house"),
                    {"": words("compare.none"), **houses},
                    self.house,
                    data_do="house",
                ),
            ),
        )
