"""What a learner is told about an answer."""

from triominos.teaching.exercises import kinds
from triominos.teaching.exercises.diagnosis import LESSONS, diagnose
from triominos.teaching.exercises.kinds import Exercise
from triominos.teaching.exercises.topics import subject_and_lesson
from triominos.views import questions, rulebook
from triominos.views.controls import message, page_link
from triominos.views.markup import Html, tag
from triominos.views.sums import headline, rules_name
from triominos.words import Words


def right(exercise: Exercise, answer: str, stars: int | None, words: Words) -> Html:
    earned = "" if stars is None else words("quiz.stars", count=stars)
    return message(
        headline("✓", f"{words('quiz.right')} {earned}"),
        questions.working(exercise, answer, words),
        tag("p.point", exercise.point) if exercise.point else None,
        tone="good",
        show=True,
    )


def wrong(exercise: Exercise, answer: str, words: Words, *, last_try: bool) -> Html:
    found, rules = diagnose(exercise, answer), exercise.rules
    facts = rulebook.facts(rules) | {"own": rules_name(rules, words)}
    reasons = [
        words(f"mistake.{mistake}", **facts, other=words(f"rule_set.{other or rules.name}"))
        for mistake, other in found
    ]
    lesson = subject_and_lesson(exercise)[1]
    lesson = LESSONS.get(found[0].mistake, lesson) if found else lesson
    # With a reason there is still something to work out, so the sum is held back.
    tell_all = not found or last_try or isinstance(exercise, kinds.Best | kinds.Fit)
    return message(
        headline("✕", words("quiz.wrong")),
        tag("p", f" {words('quiz.or')} ".join(reasons)) if reasons else None,
        questions.working(exercise, answer, words) if tell_all else None,
        solution(exercise, words) if last_try else None,
        tag("p", page_link(words("quiz.lesson", name=words(f"lesson_name.{lesson}")), lesson)),
        tone="bad",
        show=True,
    )


def solution(exercise: Exercise, words: Words) -> Html:
    label = questions.answer_label(exercise, exercise.solutions()[0], words)
    return tag("p.sum", words("quiz.solution", answer=label))
