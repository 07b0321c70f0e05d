"""The complete rules, and the questions that find which set is in the reader's box."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.base import Action, remembered
from triominos.activities.core.under_rules import UnderRules
from triominos.engine.rules import RULE_SETS
from triominos.views import rulebook
from triominos.views.controls import button, chips, message, row
from triominos.views.markup import Content, tag

# Each answer leads to the next question or to a rule set.
QUESTIONS = {
    "score": {"sum": "start", "one": "children"},
    "start": {"draw": "goliath", "triple": "drawing"},
    "drawing": {"three": "dutch-older", "until": "pressman"},
}


@dataclass
class BoxFinder(UnderRules):
    needs_runtime: ClassVar[bool] = False  # every answer is prepared

    question: str = remembered("")

    def on_choose(self, step: str) -> None:
        self.question = step if step in QUESTIONS else ""
        if step in RULE_SETS:
            self.choose_rules(step)

    def foresee(self, offered: list[Action], depth: int) -> list[Action]:
        return offered

    def view(self) -> Content:
        words, rules = self.words, RULE_SETS[self.rules]
        finder: Content = row(button(words("finder.which"), "choose", "score", "main"))
        if self.question:
            answers = (
                button(words(f"finder.{self.question}.{answer}"), "choose", step, data_focus=not n)
                for n, (answer, step) in enumerate(QUESTIONS[self.question].items())
            )
            asked = tag("p.label", words(f"finder.{self.question}.question"))
            finder = message(asked, tag("div.stack", answers), tone="note")
        title = words("finder.title", name=words(f"rule_set.{rules.name}"))
        return [
            finder,
            chips(words("rule_set.label"), "choose", rulebook.rule_set_names(words), self.rules),
            tag("p.title", title, data_say=not self.question),
            rulebook.complete_rules(rules, words),
            rulebook.points_table([rules], words),
        ]
