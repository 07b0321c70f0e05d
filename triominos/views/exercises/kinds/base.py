"""What the view of every kind of exercise has."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from triominos.engine.rules import GOLIATH, RULE_SETS, Rules
from triominos.engine.scoring import Score
from triominos.engine.verdict import Verdict
from triominos.teaching.exercises.kinds.base import Kind
from triominos.teaching.exercises.mistakes import Diagnosis, Mistake
from triominos.views.markup import Content, Html, tag
from triominos.views.rules import rulebook
from triominos.views.text.sums import rules_name, why, worked_sum
from triominos.words import Words

K = TypeVar("K", bound=Kind)


@dataclass
class View(ABC, Generic[K]):
    # Whether the working of a wrong answer leaves the right one still to be found.
    works_wrong_answers: ClassVar[bool] = False
    signed: ClassVar[bool] = True  # whether a typed answer may need a minus

    exercise: K
    words: Words

    @abstractmethod
    def label(self, answer: str) -> str:
        """An answer in a few words."""

    @abstractmethod
    def situation(self, answer: str | None = None) -> Content:
        """What is on the table. With an answer, the table shows the truth about it."""

    @abstractmethod
    def working(self, answer: str) -> Content:
        """The plain facts about an answer: the sum, or the rule that is broken."""

    def explanation(self, answer: str) -> Content:
        """Why the sum is what it is, for where nothing else says so."""
        verdict = self.verdict_on(answer)
        return tag("p", why(verdict, self.words)) if verdict and verdict.legal else None

    def question(self) -> str:
        return self.words(f"question.{self.exercise.kind}")

    def question_on_paper(self) -> str:
        return self.question()

    def entry_label(self) -> str:
        """The name of the box for a typed answer."""
        return self.words("quiz.points")

    def tiles(self) -> Content:
        """The tiles to choose from, where they cannot be tapped."""
        return None

    def answer_picture(self) -> Content:
        """For an answer that words alone cannot give."""
        return None

    def choice(self, answer: str) -> tuple[Content, str]:
        """What stands on an answer's button, and that button's look."""
        return self.label(answer), ""

    def verdict_on(self, answer: str) -> Verdict | None:
        """The tile that shows, on the board, what an answer comes to."""
        return None

    def rules_to_go_by(self) -> Content:
        words, clauses = self.words, rulebook.clauses(self.exercise.rules, self.words)
        return [
            tag("p", tag("strong", words(f"topic.{topic}"), "."), " ", clauses[topic])
            for topic in self.exercise.deciding_rules()
        ]

    def steps(self) -> list[str]:
        """The `look.*` messages that say how to go about it, under the exercise's rules."""
        return [self.exercise.kind]

    def where_to_look(self) -> str:
        return " ".join(self.words(f"look.{step}") for step in self.steps())

    def which_rules(self, *, in_full: bool = False) -> Html | None:
        """The rule set's name and, since nobody can know them, what its house rules say.

        `in_full` adds the rules that it needs and that differ from Goliath's: paper has no hints.
        """
        words, rules = self.words, self.exercise.rules
        usual = rulebook.clauses(RULE_SETS[rules.name], words)
        taught = rulebook.clauses(GOLIATH, words)
        needed = self.rules_at_work() if in_full else []
        unknown = [
            " " + words.labelled(words(f"topic.{topic}"), text)
            for topic, text in rulebook.clauses(rules, words).items()
            if text != usual[topic] or (topic in needed and text != taught[topic])
        ]
        return tag("p.small", words("question.rules", name=rules_name(rules, words)), unknown)

    def rules_at_work(self) -> list[str]:
        """The topics of every rule that someone needs in order to answer."""
        return ["tile", *self.exercise.deciding_rules()]

    def reason(self, answer: str, found: Diagnosis) -> str:
        words, rules = self.words, self.exercise.rules
        if found.mistake is Mistake.MISFIT and (verdict := self.verdict_on(answer)):
            return words.say(verdict.reason)
        if found.mistake is Mistake.OTHER_RULES:
            other = words(f"rule_set.{found.rule_set}")
            return words("mistake.other_rules", other=other, own=rules_name(rules, words))
        return words(f"mistake.{found.mistake}", **rulebook.facts(rules))


def value_step(rules: Rules) -> str:
    return "one_point" if rules.one_point_tiles else "value"


def verdict_working(verdict: Verdict, words: Words, turn: Score = ()) -> Content:
    """`turn` is the whole turn's score, if it had draws."""
    if not verdict.legal:
        return tag("p", words.say(verdict.reason))
    return tag("p.sum", worked_sum(turn or verdict.items, words, verdict.placement.corners))
