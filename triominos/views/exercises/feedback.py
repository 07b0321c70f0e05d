"""What a learner is told about an answer. Each reason is given once."""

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
    view = view_of(exercise, words)
    return message(
        headline("✓", f"{words('quiz.right')} {earned}"),
        view.working(answer),
        point(exercise) or view.explanation(answer),
        tone="good",
        show=True,
    )


def why(exercise: Exercise, answer: str, words: Words) -> Html | None:
    """What went wrong, if the answer gives that away."""
    view = view_of(exercise, words)
    reasons = [view.reason(answer, found) for found in exercise.diagnose(answer)]
    return tag("p", f" {words('quiz.or')} ".join(reasons)) if reasons else None


def wrong(exercise: Exercise, answer: str, words: Words, *, last_try: bool) -> Html:
    lesson = exercise.lesson_for(answer)
    link = page_link(words("quiz.lesson", name=words(f"lesson_name.{lesson}")), lesson, "alone")
    return message(
        headline("✕", words("quiz.wrong")),
        why(exercise, answer, words),
        _correction(exercise, answer, words) if last_try else _nudge(exercise, answer, words),
        tag("p", link),
        tone="bad",
        show=True,
    )


def _nudge(exercise: Exercise, answer: str, words: Words) -> Content:
    """What can be added to `why` without giving the right answer away."""
    view = view_of(exercise, words)
    if not exercise.diagnose(answer):
        return tag("p", words("quiz.work_again"))
    return view.working(answer) if view.works_wrong_answers and _fits(exercise, answer) else None


def _fits(exercise: Exercise, answer: str) -> bool:
    return not any(found.mistake in _WHY_NOT for found in exercise.diagnose(answer))


def _correction(exercise: Exercise, answer: str, words: Words) -> Content:
    picture = view_of(exercise, words).answer_picture()
    return answer_line(exercise, words), picture, right_working(exercise, answer, words)


def right_working(exercise: Exercise, wrong: str, words: Words) -> Content:
    """The right answer's working, less whatever `why` says about the wrong one."""
    view, right = view_of(exercise, words), exercise.solutions()[0]
    if view.verdict_on(wrong) == view.verdict_on(right) and not _fits(exercise, wrong):
        return None
    return view.working(right), None if exercise.diagnose(wrong) else view.explanation(right)


def solution(exercise: Exercise, words: Words, *, explained: bool = False) -> Content:
    """`explained` says that the reason is given beside it."""
    view, right = view_of(exercise, words), exercise.solutions()[0]
    explanation = None if explained else view.explanation(right)
    return answer_line(exercise, words), view.working(right), explanation


def answer_line(exercise: Exercise, words: Words) -> Html:
    label = view_of(exercise, words).label(exercise.solutions()[0])
    return tag("p.sum", words("quiz.solution", answer=label))
