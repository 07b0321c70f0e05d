"""A teacher's own exercises in a notebook, with a score that Python can read."""

from dataclasses import dataclass, field
from typing import ClassVar

from triominos.activities.core.actions import Action
from triominos.activities.core.base import remembered
from triominos.activities.practise.course import Stage


@dataclass
class OwnStage(Stage):
    """`questions` has the teacher's words by exercise id, where they replace the usual ones."""

    needs_runtime: ClassVar[bool] = True

    questions: dict[str, str] = field(default_factory=dict)

    stars: list[int] = remembered([])  # for each exercise, and 0 until it is solved

    def __post_init__(self) -> None:
        self.stars = [0] * len(self.definitions)

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        """The stars are in the state, so each way of earning them would multiply the answers."""
        return super().actions_to_prepare(available, depth) if depth == 0 else []

    def question(self) -> str:
        return self.questions.get(self.exercise.id) or super().question()

    def finished(self) -> None:
        """Solving it again, with the answer known, earns no more."""
        super().finished()
        self.stars[self.attempt.position] = self.stars[self.attempt.position] or self.attempt.worth
