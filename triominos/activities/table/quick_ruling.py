"""Is it a bridge? A hexagon? Up to three questions pick an example, and the engine judges that."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, pick_option
from triominos.activities.core.base import remembered
from triominos.activities.core.under_rules import UnderRules
from triominos.engine.rules import RULE_SETS, Rules
from triominos.engine.verdict import Verdict
from triominos.views.board import examples
from triominos.views.board.scene import Scene
from triominos.views.controls import button, message, page_link, row
from triominos.views.markup import Content, Html, tag
from triominos.views.rules.our_rules import our_rules_note
from triominos.views.rules.rulebook import agreeing
from triominos.views.text.sums import headline, verdict_sum
from triominos.words import signed

# Each question's answers, with the example that pictures them.
SHAPES = {
    "sides": {"one_side": "plain", "more_sides": "hexagon", "no_side": "corner_only"},
    "one_side": {"free": "plain", "straight": "straight_bridge", "slanted": "slanted_bridge"},
    "more_sides": {
        "no_ring": "two_sides",
        "one_ring": "hexagon",
        "two_rings": "double_hexagon",
        "three_rings": "triple_hexagon",
    },
}
EXAMPLE_OF = {answer: name for answers in SHAPES.values() for answer, name in answers.items()}
CLOSE_UP = ("one_side", "numbers")  # questions about the new tile's own corners
MATCH, MISMATCH = "match", "mismatch"
# After these, no bonus hangs on the numbers, so they are not asked about.
DECISIVE = ("no_side", "free", MATCH, MISMATCH)


@dataclass
class QuickRuling(UnderRules):
    needs_runtime: ClassVar[bool] = False  # until there are house rules

    answers: list[str] = remembered([])

    def on_answer(self, answer: str) -> None:
        self.answers.append(pick_option(answer, list(self.options())))

    def on_back(self) -> None:
        self.answers = self.answers[:-1]

    def on_again(self) -> None:
        self.answers = []

    def actions_to_prepare(self, actions: list[Action], depth: int) -> list[Action]:
        return actions

    @property
    def question(self) -> str | None:
        if not self.answers:
            return "sides"
        last = self.answers[-1]
        if last in DECISIVE:
            return None
        return last if last in SHAPES else "numbers"

    @property
    def example(self) -> str:
        return [EXAMPLE_OF[answer] for answer in self.answers if answer in EXAMPLE_OF][-1]

    def options(self) -> dict[str, Scene]:
        if self.question is None:
            return {}
        if self.question == "numbers":
            name = self.example
            return {MATCH: examples.judged(name), MISMATCH: examples.mismatched(name)}
        # The first question's pictures are unmarked, because they stand for several figures.
        draw = examples.judged if self.answers else examples.in_question
        return {answer: draw(name) for answer, name in SHAPES[self.question].items()}

    def view(self) -> Content:
        return self._asking() if self.question else self._ruling()

    def _asking(self) -> Content:
        words, close_up = self.words, self.question in CLOSE_UP
        options = (
            button(
                [examples.thumbnail(scene, words, close_up=close_up), words(f"quick.{answer}")],
                "answer",
                answer,
                data_focus=n == 0,
            )
            for n, (answer, scene) in enumerate(self.options().items())
        )
        asked = [
            tag("p.label", words(f"quick.question.{self.question}"), data_say=True),
            tag("div.pictured", options),
            row(button(words("finder.back"), "back")) if self.answers else None,
        ]
        return tag("div.stack", asked, data_show=bool(self.answers))

    def _ruling(self) -> Content:
        words = self.words
        draw = examples.mismatched if MISMATCH in self.answers else examples.judged
        scene = draw(self.example)
        fits = scene.verdict is not None and scene.verdict.legal
        ruling = [
            message(
                examples.thumbnail(scene, words),
                self._points() if fits else self._refusal(),
                tone="ruled.good" if fits else "ruled.bad",
            ),
            self._other_sheets() if fits else None,
            row(
                button(words("finder.back"), "back"),
                button(words("quick.again"), "again", data_focus=True),
                page_link(words("quick.to_referee"), "referee", "button"),
            ),
        ]
        return tag("div.stack", ruling, data_show=True)

    def _refusal(self) -> Content:
        words = self.words
        why = words(f"quick.why.{self.answers[-1]}")
        return headline("✕", words("quick.refused")), tag("p", why)

    def _verdict(self, rules: Rules) -> Verdict:
        return examples.verdict(self.example, rules)

    def _bonus(self, rules: Rules) -> str:
        bonus = rules.bonus(self._verdict(rules).figure)
        return self.words("quick.bonus", bonus=signed(bonus)) if bonus else self.words("quick.none")

    def _points(self) -> Content:
        words, rules = self.words, self.ours
        verdict = self._verdict(rules)
        return [
            headline("✓", words(f"quick.is.{verdict.figure}", points=self._bonus(rules))),
            tag("p", words("rulebook.here", sum=verdict_sum(verdict, words))),
            tag("p.small", words("quick.why.slanted")) if "slanted" in self.answers else None,
            our_rules_note(rules, words),
        ]

    def _other_sheets(self) -> Html | None:
        words, own = self.words, self._bonus(self.ours)
        said = ((words(f"rule_set.{name}"), self._bonus(each)) for name, each in RULE_SETS.items())
        others = [
            words.labelled(who, bonus) for who, bonus in agreeing(said, words) if bonus != own
        ]
        if not others:
            return None
        return tag("p.small", words("quick.elsewhere", others=words.series(others)))
