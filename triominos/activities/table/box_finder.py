"""The questions that find which box the reader has."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, pick_option
from triominos.activities.core.base import remembered
from triominos.activities.core.under_rules import UnderRules
from triominos.engine.rules import RULE_SETS, on_sheet
from triominos.engine.tiles import TileSet
from triominos.views.controls import button, message, row
from triominos.views.markup import Content, tag

FIRST, TILES = "score", "tiles"
LOST = "lost-"  # before a rule set that is only a guess, because the sheet is gone
# Each answer leads to the next question or to a rule set. The tiles are asked about last.
QUESTIONS = {
    FIRST: {"sum": "start", "one": "children", "no_sheet": "maker"},
    "maker": {"pressman": "lost-pressman", "other": "lost-goliath"},
    "start": {"draw": "blocked", "triple": "drawing"},
    "blocked": {"own": "goliath", "lowest": "goliath-2013"},
    "drawing": {"three": "dutch-older", "until": "pressman"},
}
BEFORE = {step: question for question, answers in QUESTIONS.items() for step in answers.values()}


@dataclass
class BoxFinder(UnderRules):
    needs_runtime: ClassVar[bool] = False  # every answer is prepared

    step: str = remembered("")  # a question, the rule set that was found, or nothing yet
    found: bool = remembered(False)  # whether the tiles are known too

    def on_step(self, step: str) -> None:
        self.step, self.found = pick_option(step, ["", FIRST, *BEFORE]), False

    def on_tiles(self, tile_set: str) -> None:
        sheet = pick_option(self.step.removeprefix(LOST), list(RULE_SETS))
        self.make_ours(on_sheet(self.ours, sheet).changed(tile_set=tile_set))
        self.found = True

    def actions_to_prepare(self, actions: list[Action], depth: int) -> list[Action]:
        return actions

    def view(self) -> Content:
        words, step = self.words, self.step
        if not step:
            return row(button(words("finder.which"), "step", FIRST, "main"))
        if self.found:
            tiles = words("finder.found_tiles", tiles=words(f"option.{self.ours.tile_set}"))
            return message(
                tag("p.title", words(f"finder.found.{step}")),
                tag("p", tiles, " ", words("finder.remembered")),
                row(button(words("finder.back"), "step", step, data_focus=True)),
                tone="good",
            )
        question = step if step in QUESTIONS else TILES
        answers = (
            button(label, action, value, data_focus=n == 0)
            for n, (label, action, value) in enumerate(self._answers(question))
        )
        back = row(button(words("finder.back"), "step", BEFORE.get(step, "")))
        asked = tag("p.label", words(f"finder.{question}.question"))
        return message(asked, tag("div.stack", answers, back), tone="note")

    def _answers(self, question: str) -> list[tuple[str, str, str]]:
        if question == TILES:
            return [(self.words(f"option.{box}"), "tiles", box) for box in TileSet]
        answers = QUESTIONS[question].items()
        return [(self.words(f"finder.{question}.{name}"), "step", then) for name, then in answers]
