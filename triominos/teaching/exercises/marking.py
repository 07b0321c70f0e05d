"""Marks first answers to a set of questions, for one learner and for a class."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from triominos.documents.answers import GAVE_UP, NOT_YET
from triominos.documents.class_results import Result
from triominos.teaching.exercises.kinds import Exercise


class Mark(StrEnum):
    RIGHT = "right"
    HINTED = "hinted"  # right, after a hint
    WRONG = "wrong"
    GAVE_UP = "gave_up"
    SKIPPED = "skipped"


def mark(exercise: Exercise, answer: str, hints: int) -> Mark:
    if answer in (NOT_YET, GAVE_UP):
        return Mark.GAVE_UP if answer == GAVE_UP else Mark.SKIPPED
    if answer not in exercise.solutions():
        return Mark.WRONG
    return Mark.HINTED if hints else Mark.RIGHT


def marks(exercises: Sequence[Exercise], result: Result) -> list[Mark]:
    return list(map(mark, exercises, result.first, result.hints))


def are_answers_to(exercises: Sequence[Exercise], first: Sequence[str]) -> bool:
    return len(first) == len(exercises) and all(
        answer in (NOT_YET, GAVE_UP) or exercise.takes(answer)
        for exercise, answer in zip(exercises, first, strict=True)
    )


def wrong_answers(
    exercises: Sequence[Exercise], results: Sequence[Result]
) -> Counter[tuple[int, str]]:
    """How often each was given, by the question's place in the set."""
    return Counter(
        (place, result.first[place])
        for result in results
        for place, given in enumerate(marks(exercises, result))
        if given is Mark.WRONG
    )


def lesson_to_repeat(
    exercises: Sequence[Exercise], results: Sequence[Result]
) -> tuple[str, int] | None:
    """The one behind the most answers that were wrong or needed help, and how many those are."""
    needed = Counter(
        exercise.lesson
        for result in results
        for exercise, given in zip(exercises, marks(exercises, result), strict=True)
        if given in (Mark.HINTED, Mark.GAVE_UP)
    )
    for (place, answer), count in wrong_answers(exercises, results).items():
        needed[exercises[place].lesson_for(answer)] += count
    return next(iter(needed.most_common(1)), None)
