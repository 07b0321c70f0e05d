"""The course as a winding path. The front end fills in the progress, from the device."""

from collections.abc import Sequence

from triominos.views.controls import page_link, row
from triominos.views.exercises.emblems import emblem
from triominos.views.markup import Content, Html, join, tag
from triominos.words import Words


def stars_for(*exercise_ids: str) -> Html:
    """For several exercises, their average once all are solved."""
    ids = " ".join(exercise_ids)
    return tag("span.stars", "☆☆☆", role="img", aria_label="☆☆☆", data_stars_for=ids)


def _solved(total: int, words: Words) -> Html:
    return tag("span", tag("span.solved", 0), " ", words("course.solved", total=total))


def _stage(number: int, page: str, title: str, ids: Sequence[str], words: Words) -> Html:
    text = tag(
        "span.stage-text",
        tag("strong", f"{number}. {title}"),
        tag("span", words(f"course.about.{page}")),
        tag("span.stage-progress", stars_for(*ids), _solved(len(ids), words) if ids[1:] else None),
    )
    medal = tag("span.medal", emblem(page), tag("span.up-next", words("course.next")))
    link = page_link(join(medal, text), page, "stage")
    return tag("li", link, aria_current="step" if number == 1 else None)


def course_path(stages: Sequence[tuple[str, str, Sequence[str]]], words: Words) -> Content:
    """Each stage is its page, its title and its exercises' ids."""
    total = sum(len(ids) for *_, ids in stages)
    bar = tag("progress", value=0, max=total, aria_label=words("quiz.exercises"))
    onward = page_link(words("quiz.continue"), stages[0][0], "button.main", data_continue=True)
    return [
        tag("div.course-progress", bar, _solved(total, words), row(onward)),
        tag("ol.stages", (_stage(number, *stage, words) for number, stage in enumerate(stages, 1))),
    ]
