"""One move, rescored as a slider changes a house rule."""

from dataclasses import dataclass
from typing import Any, ClassVar

from triominos.activities.core.actions import Action, pick_option
from triominos.activities.core.base import Activity, remembered
from triominos.activities.core.layout import beside
from triominos.activities.learn.try_board import read_board
from triominos.engine.rules import as_rules
from triominos.views.board.scene import Scene, figure
from triominos.views.controls import slider
from triominos.views.markup import Content
from triominos.views.text.sums import verdict_message

STEP, TOP = 5, 100


@dataclass
class RuleSlider(Activity):
    needs_runtime: ClassVar[bool] = False  # every answer is prepared

    board: str
    place: str
    setting: str
    rules: str | dict[str, Any] = "goliath"

    points: int = remembered(0)

    def __post_init__(self) -> None:
        self.points = getattr(as_rules(self.rules), self.setting)

    def assumed_settings(self) -> list[str]:
        return ["one_point_tiles", self.setting]

    @property
    def stops(self) -> range:
        """They include the rules' own value."""
        usual = getattr(as_rules(self.rules), self.setting)
        if usual % STEP:
            return range(max(usual - 10, 0), usual + 11)
        return range(max(usual - TOP, 0), max(TOP, usual + TOP // 2) + 1, STEP)

    def on_set(self, points: int) -> None:
        self.points = pick_option(points, self.stops)

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return available

    def view(self) -> Content:
        words, rules = self.words, as_rules(self.rules).changed(**{self.setting: self.points})
        board = read_board(self.board, as_rules(self.rules))
        verdict = board.judge(self.place, rules)
        label = words.labelled(words(f"setting.{self.setting}"), self.points)
        return beside(
            figure(Scene(board, verdict=verdict), words),
            slider(label, "set", self.stops, self.points),
            verdict_message(verdict, words),
        )
