"""What a learner is told about an answer."""

from triominos.teaching.exercises import kinds
from triominos.teaching.exercises.diagnosis import Diagnosis, diagnose, lesson_for
from triominos.teaching.exercises.kinds import Exercise
from triominos.teaching.exercises.mistakes import Mistake
from triominos.views.controls import message, page_link
from triominos.views.exercises import questions
from triominos.views.markup import Content, Html, tag
from triominos.views.rules import rulebook
from triominos.views.text.sums import headline, rules_name
from triominos.words import Words

# These say why a tile does not fit, which is all that the working would say.
_WHY_NOT = (Mistake.MISFIT, Mistake.MIRRORED, Mistake.ALREADY_DOWN)


def point(exercise: Exercise) -> Html | None:
    return tag("p.point", exercise.point) if exercise.point else None


def right(exercise: Exercise, answer: str, stars: int | None, words: Words) -> Html:
    earned = "" if stars is None else words("quiz.stars", count=stars)
    return message(
        headline("✓", f"{words('quiz.right')} {earned}"),
        questions.working(exercise, answer, words),
        point(exercise),
        tone="good",
        show=True,
    )


def reason(exercise: Exercise, answer: str, found: Diagnosis, words: Words) -> str:
    rules = exercise.rules
    if found.mistake is Mistake.MISFIT and (verdict := questions.verdict_on(exercise, answer)):
        return words.say(verdict.reason)
    if found.mistake is Mistake.MISSED_SLIP and isinstance(exercise, kinds.Slip):
        return words("mistake.missed_slip", line=exercise.slipped[0] + 1)
    if found.mistake is Mistake.OTHER_RULES:
        other = words(f"rule_set.{found.rule_set}")
        return words("mistake.other_rules", other=other, own=rules_name(rules, words))
    return words(f"mistake.{found.mistake}", **rulebook.facts(rules))


def why(exercise: Exercise, answer: str, words: Words) -> Html | None:
    """What went wrong, if the answer gives that away."""
    reasons = [reason(exercise, answer, found, words) for found in diagnose(exercise, answer)]
    return tag("p", f" {words('quiz.or')} ".join(reasons)) if reasons else None


def wrong(exercise: Exercise, answer: str, words: Words, *, last_try: bool) -> Html:
    found, lesson = diagnose(exercise, answer), lesson_for(exercise, answer)
    why_not = any(diagnosis.mistake in _WHY_NOT for diagnosis in found)
    more: Content = None
    if last_try:
        more = answer_line(exercise, words) if why_not else solution(exercise, words)
    elif not why_not and (not found or isinstance(exercise, kinds.Best | kinds.Slip)):
        # Elsewhere the working is the answer, and a reason leaves that to be worked out.
        more = questions.working(exercise, answer, words)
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
    working = questions.working(exercise, exercise.solutions()[0], words)
    return answer_line(exercise, words), working


def answer_line(exercise: Exercise, words: Words) -> Html:
    label = questions.answer_label(exercise, exercise.solutions()[0], words)
    return tag("p.sum", words("quiz.solution", answer=label))
