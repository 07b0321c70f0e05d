"""The ten-minute lesson, on one printed side."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.base import Activity
from triominos.activities.practise.linked import LESSON_LINK, present_button
from triominos.engine.rules import GOLIATH
from triominos.teaching import ten_minutes
from triominos.teaching.exercises.files import read_exercise
from triominos.teaching.exercises.kinds.lays import NameFigure, Points
from triominos.views.controls import local_button, row
from triominos.views.exercises.kinds import view_of
from triominos.views.markup import Content, Html, tag
from triominos.views.rules import rulebook
from triominos.views.text.sums import verdict_sum
from triominos.words import Words

SLIPS = ("flush", "tip", "five", "tile")

Lay = NameFigure | Points


@dataclass
class LessonPlan(Activity):
    needs_runtime: ClassVar[bool] = False

    def view(self) -> Content:
        words = self.words
        title, definitions = ten_minutes.slides(words)
        lays = [lay for lay in map(read_exercise, definitions) if isinstance(lay, Lay)]
        shown, closing = lays[: len(ten_minutes.FIGURES)], lays[len(ten_minutes.FIGURES) :]
        asked = zip(ten_minutes.CLOSING, closing, strict=True)
        facts = rulebook.facts(GOLIATH)
        return [
            row(local_button(words("print.print"), "print"), present_button(LESSON_LINK, words)),
            tag(
                "div.paper.plan",
                tag("p.title", title),
                tag("p", words("plan.before")),
                tag("ol.sheet", (_figure(lay, words) for lay in shown), type="A"),
                tag("p.label", words("plan.slips")),
                tag("ul", (tag("li", words(f"plan.slip.{slip}", **facts)) for slip in SLIPS)),
                tag("p.label", words("plan.closing")),
                tag("ol", (_closing(name, lay, words) for name, lay in asked)),
                data_no_slide=True,
            ),
        ]


def _figure(lay: Lay, words: Words) -> Html:
    tiles = ", ".join(sorted(str(placement.tile) for placement in lay.board))
    return tag(
        "li",
        view_of(lay, words).situation(lay.solutions()[0]),
        tag("p.small", words("plan.take", tiles=tiles, last=lay.place.tile)),
        tag("p", tag("q", lay.point)),  # the browser knows the language's quotation marks
        tag("p.sum", verdict_sum(lay.verdict, words)),
    )


def _closing(name: str, lay: Lay, words: Words) -> Html:
    verdict = lay.verdict
    answer = verdict_sum(verdict, words) if verdict.legal else words.say(verdict.reason)
    question = words(f"plan.ask.{name}", tile=lay.place.tile)
    return tag("li", tag("p", question, " ", tag("strong", answer)))
