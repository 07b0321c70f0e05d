"""The complete rules, and the questions that find which set is in the reader's box."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, offered
from triominos.activities.core.base import remembered
from triominos.activities.core.under_rules import UnderRules
from triominos.engine.rules import RULE_SETS
from triominos.views import rulebook
from triominos.views.controls import button, chips, message, row
from triominos.views.markup import Content, Html, tag
from triominos.views.rule_pictures import illustrated_rules

FIRST = "score"
# Each answer leads to the next question or to a rule set.
QUESTIONS = {
    FIRST: {"sum": "start", "one": "children"},
    "start": {"draw": "goliath", "triple": "drawing"},
    "drawing": {"three": "dutch-older", "until": "pressman"},
}
BEFORE = {step: question for question, answers in QUESTIONS.items() for step in answers.values()}


@dataclass
class BoxFinder(UnderRules):
    needs_runtime: ClassVar[bool] = False  # every answer is prepared

    step: str = remembered("")  # a question, the rule set that was found, or nothing yet

    def on_step(self, step: str) -> None:
        self.step = offered(step, ["", FIRST, *BEFORE])
        if step in RULE_SETS:
            self.choose_rules(step)

    def on_choose(self, name: str) -> None:
        self.step = ""
        self.choose_rules(offered(name, list(RULE_SETS)))

    def foresee(self, actions: list[Action], depth: int) -> list[Action]:
        return actions

    def view(self) -> Content:
        words, rules = self.words, RULE_SETS[self.rules]
        title = words("finder.title", name=words(f"rule_set.{rules.name}"))
        return [
            self._finder(),
            chips(words("rule_set.label"), "choose", rulebook.rule_set_names(words), self.rules),
            tag("p.title", title, data_say=not self.step),
            illustrated_rules(rules, words),
            rulebook.points_table([rules], words),
        ]

    def _finder(self) -> Html:
        words, step = self.words, self.step
        if not step:
            return row(button(words("finder.which"), "step", FIRST, "main"))
        found = step in RULE_SETS
        back = row(button(words("finder.back"), "step", BEFORE.get(step, ""), data_focus=found))
        if found:
            box = tag("p.title", words(f"finder.found.{step}"))
            return message(box, tag("p", words("finder.remembered")), back, tone="good")
        answers = (
            button(words(f"finder.{step}.{answer}"), "step", then, data_focus=n == 0)
            for n, (answer, then) in enumerate(QUESTIONS[step].items())
        )
        asked = tag("p.label", words(f"finder.{step}.question"))
        return message(asked, tag("div.stack", answers, back), tone="note")
