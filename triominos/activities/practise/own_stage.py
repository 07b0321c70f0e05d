"""A teacher's own exercises in a notebook, with a score that Python can read."""

from dataclasses import dataclass, field

from triominos.activities.core.base import remembered
from triominos.activities.practise.course import Stage


@dataclass
class OwnStage(Stage):
    """`questions` has the teacher's words by exercise id, where they replace the usual ones."""

    questions: dict[str, str] = field(default_factory=dict)

    stars: list[int] = remembered([])  # for each exercise, and 0 until it is solved

    def __post_init__(self) -> None:
        self.stars = [0] * len(self.definitions)

    def question(self) -> str:
        return self.questions.get(self.exercise.id) or super().question()

    def finished(self) -> None:
        """Solving it again, with the answer known, earns no more."""
        super().finished()
        self.stars[self.attempt.position] = self.stars[self.attempt.position] or self.attempt.worth
