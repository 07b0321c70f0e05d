"""What every kind of exercise has. It is given a situation, and asks the engine for the answer."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from triominos.engine.figures import Figure
from triominos.engine.rules import GOLIATH, RULE_SETS, Rules
from triominos.engine.scoring import Score, total
from triominos.teaching.exercises.mistakes import ABOUT_THE_BONUS, LESSON_FOR, Diagnosis, Mistake
from triominos.teaching.exercises.topics import FIGURE_TOPICS, TOPICS
from triominos.teaching.exercises.wrong_sums import WrongSums

FITS, NO_FIT, NOBODY, SHARED = "fits", "no_fit", "nobody", "shared"
MOST_REASONS = 2


@dataclass(kw_only=True)
class Kind(ABC):
    """A class's fields are the keys of its definition in an exercise file."""

    takes_number: ClassVar[bool] = False
    own_subject: ClassVar[tuple[str, str] | None] = None  # and its lesson, whatever the topic

    id: str
    topic: str = "matching"
    point: str = ""  # what it teaches
    help: bool = False
    rules: Rules = GOLIATH

    @property
    @abstractmethod
    def kind(self) -> str:
        """Its name in an exercise file."""

    @abstractmethod
    def solutions(self) -> list[str]:
        """Every right answer."""

    @abstractmethod
    def deciding_rules(self) -> list[str]:
        """The topics of the rules that lead to the answer, the chief one first."""

    @abstractmethod
    def mistake(self, answer: str) -> Mistake | None:
        """What is wrong with a choice or a move. None for a typed number."""

    def choices(self) -> list[str]:
        """The answers on offer as buttons."""
        return []

    def takes(self, answer: str) -> bool:
        """Whether this is an answer to it at all, right or wrong."""
        number = self.takes_number and re.fullmatch("-?[0-9]{1,9}", answer)
        return bool(number) or answer in self.choices()

    def wrong_numbers(self) -> dict[str, list[Diagnosis]]:
        """Every wrong number that has an explanation of its own."""
        return {}

    @cached_property
    def _diagnoses(self) -> dict[str, list[Diagnosis]]:
        return self.wrong_numbers()

    def diagnose(self, answer: str) -> list[Diagnosis]:
        """The likeliest comes first. A number that no known slip leads to has none."""
        if mistake := self.mistake(answer):
            return [Diagnosis(mistake)]
        return self._diagnoses.get(answer, [])

    @property
    def figure(self) -> Figure:
        """What the right answer closes."""
        return Figure.NONE

    def _place_in_book(self, topic: str) -> tuple[str, str]:
        # The other lessons teach the Goliath rules only.
        usual = TOPICS[topic] if self.rules == GOLIATH else ("variants", "variants")
        return self.own_subject or usual

    @property
    def subject(self) -> str:
        return self._place_in_book(self.topic)[0]

    @property
    def lesson(self) -> str:
        return self._place_in_book(self.deciding_rules()[0])[1]

    def lesson_for(self, answer: str) -> str:
        """The lesson about the mistake behind a wrong answer."""
        return self.lesson_about(next((found.mistake for found in self.diagnose(answer)), None))

    def lesson_about(self, mistake: Mistake | None) -> str:
        if mistake in ABOUT_THE_BONUS and self.figure is not Figure.NONE:
            return TOPICS[FIGURE_TOPICS[self.figure]][1]
        return LESSON_FOR.get(mistake, self.lesson) if mistake else self.lesson


@dataclass(kw_only=True)
class Sum(Kind):
    """Its answer is a score, which is typed."""

    takes_number = True

    @property
    @abstractmethod
    def items(self) -> Score: ...

    @abstractmethod
    def slips(self) -> WrongSums:
        """The number that each likely slip leads to."""

    def solutions(self) -> list[str]:
        return [str(total(self.items))]

    def mistake(self, answer: str) -> Mistake | None:
        return None

    def possible_under(self, rules: Rules) -> bool:
        return True

    def wrong_numbers(self) -> dict[str, list[Diagnosis]]:
        found: dict[str, list[Diagnosis]] = {}
        # Leaving something out is likelier than swapping two figures.
        slips = sorted(dict.fromkeys(self.slips()), key=lambda slip: slip[1] is Mistake.SWAPPED)
        for number, mistake in slips:
            found.setdefault(str(number), []).append(Diagnosis(mistake))
        for answer, name in self._under_other_rules():
            found.setdefault(answer, [Diagnosis(Mistake.OTHER_RULES, name)])
        right = self.solutions()
        return {answer: found[answer][:MOST_REASONS] for answer in found if answer not in right}

    def _under_other_rules(self) -> Iterator[tuple[str, str]]:
        for name, rules in RULE_SETS.items():
            # The children's scores are 0, 1, 2 and so on, which are typed for all sorts of reasons.
            if self.possible_under(rules) and not rules.one_point_tiles:
                same_box = rules.changed(tile_set=self.rules.tile_set)
                yield replace(self, rules=same_box).solutions()[0], name
