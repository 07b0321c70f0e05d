"""What a learner is told about an answer."""

from triominos.teaching.exercises.kinds import Exercise
from triominos.teaching.exercises.mistakes import Mistake
from triominos.views.controls import message, page_link
from triominos.views.exercises.kinds import view_of
from triominos.views.markup import Content, Html, tag
from triominos.views.text.sums import headline
from triominos.words import Words

# These say why a tile does not fit, which is all that the working would say.
_WHY_NOT = (Mistake.MISFIT, Mistake.MIRRORED, Mistake.ALREADY_DOWN)


def point(exercise: Exercise) -> Html | None:
    return tag("p.point", exercise.point) if exercise.point else None


def right(exercise: Exercise, answer: str, stars: int | None, words: Words) -> Html:
    earned = "" if stars is None else words("quiz.stars", count=stars)
    return message(
        headline("✓", f"{words('quiz.right')} {earned}"),
        view_of(exercise, words).working(answer),
        point(exercise),
        tone="good",
        show=True,
    )


def why(exercise: Exercise, answer: str, words: Words) -> Html | None:
    """What went wrong, if the answer gives that away."""
    view = view_of(exercise, words)
    reasons = [view.reason(answer, found) for found in exercise.diagnose(answer)]
    return tag("p", f" {words('quiz.or')} ".join(reasons)) if reasons else None


def wrong(exercise: Exercise, answer: str, words: Words, *, last_try: bool) -> Html:
    view, found = view_of(exercise, words), exercise.diagnose(answer)
    lesson = exercise.lesson_for(answer)
    why_not = any(diagnosis.mistake in _WHY_NOT for diagnosis in found)
    more: Content = None
    if last_try:
        more = answer_line(exercise, words) if why_not else solution(exercise, words)
    elif not why_not and (not found or view.works_wrong_answers):
        more = view.working(answer)
    return message(
        headline("✕", words("quiz.wrong")),
        why(exercise, answer, words),
        more,
        tag(
            "p",
            page_link(words("quiz.lesson", name=words(f"lesson_name.{lesson}")), lesson, "alone"),
        ),
        tone="bad",
        show=True,
    )


def solution(exercise: Exercise, words: Words) -> Content:
    working = view_of(exercise, words).working(exercise.solutions()[0])
    return answer_line(exercise, words), working


def answer_line(exercise: Exercise, words: Words) -> Html:
    label = view_of(exercise, words).label(exercise.solutions()[0])
    return tag("p.sum", words("quiz.solution", answer=label))
