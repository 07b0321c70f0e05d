"""Exercises on paper, with an answer key on a page of its own."""

from collections.abc import Sequence

from triominos.engine.rules import GOLIATH
from triominos.teaching.exercises.kinds import Exercise
from triominos.views.controls import html_table
from triominos.views.exercises import feedback
from triominos.views.exercises.kinds import view_of
from triominos.views.markup import Content, Html, tag
from triominos.words import Words


def with_key(title: str, exercises: Sequence[Exercise], words: Words, *, points: bool) -> Html:
    """With `points`, the key says what each exercise teaches."""
    return tag(
        "div.paper",
        _questions(title, exercises, words),
        tag("p.title.key", words("worksheet.key", title=title)),
        tag("ol.sheet", (_answer(exercise, words, points) for exercise in exercises)),
    )


def two_versions(title: str, versions: Sequence[Sequence[Exercise]], words: Words) -> Html:
    """A side each, so that neighbours have different sums. The key is a line for each."""
    lettered = list(zip("AB", versions, strict=True))
    sides = (
        tag(
            "div.side",
            _questions(words("worksheet.version", title=title, letter=letter), asked, words),
        )
        for letter, asked in lettered
    )
    lines = ([letter, *(each.solutions()[0] for each in asked)] for letter, asked in lettered)
    return tag(
        "div.paper",
        sides,
        tag("p.title.key", words("worksheet.key", title=title)),
        tag(
            "div.short-key",
            html_table([words("worksheet.letter"), *range(1, len(versions[0]) + 1)], lines),
        ),
    )


def _questions(title: str, exercises: Sequence[Exercise], words: Words) -> Content:
    names_rules = any(exercise.rules != GOLIATH for exercise in exercises)
    return [
        tag("p.title", title, data_say=True),
        tag("p", words("worksheet.name")),
        tag("ol.sheet", (_question(exercise, words, names_rules) for exercise in exercises)),
    ]


def _question(exercise: Exercise, words: Words, names_rules: bool) -> Html:
    view = view_of(exercise, words)
    blank = words("worksheet.blank", name=view.entry_label())
    return tag(
        "li",
        tag("p.label", view.question_on_paper()),
        view.which_rules(in_full=True) if names_rules else None,
        view.situation(),
        view.tiles(),
        tag(
            "p.ticks",
            tag("span", blank) if exercise.takes_number else None,
            (tag("span", f"☐ {view.label(choice)}") for choice in exercise.choices()),
        ),
    )


def _answer(exercise: Exercise, words: Words, with_point: bool) -> Html:
    view, solutions = view_of(exercise, words), exercise.solutions()
    point = feedback.point(exercise) if with_point else None
    return tag(
        "li",
        tag("p.label", " / ".join(dict.fromkeys(map(view.label, solutions)))),
        view.answer_picture(),
        view.working(solutions[0]),
        point or view.explanation(solutions[0]),
    )
