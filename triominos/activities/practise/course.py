"""The course: a stage of set exercises, and the list of stages."""

from dataclasses import dataclass
from typing import Any, ClassVar

from triominos.activities.core.base import Activity
from triominos.activities.practise.quiz import Quiz
from triominos.documents.formats import Json
from triominos.views.controls import button, local_button, page_link, row
from triominos.views.markup import Content, Html, tag

FINAL_TEST = "final-test"


def stars_for(exercise_id: str) -> Html:
    """The front end fills these in from the device."""
    return tag("span.stars", "☆☆☆", role="img", aria_label="☆☆☆", data_stars_for=exercise_id)


@dataclass
class Stage(Quiz):
    """`then` is the page to go to after the last exercise."""

    keeps_stars: ClassVar[bool] = True

    tables: list[Json]
    then: str = ""

    def table(self) -> Json:
        return self.tables[self.index]

    def on_open(self, index: str) -> None:
        self.open(int(index))

    def onward(self) -> Content:
        if self.index + 1 < len(self.tables):
            return row(
                button(self.words("quiz.next"), "open", self.index + 1, "main", data_focus=True)
            )
        return (
            row(page_link(self.words("quiz.onward"), self.then, "button.main"))
            if self.then
            else None
        )

    def view(self) -> Content:
        steps = (
            button(
                [tag("span", index + 1), stars_for(table["id"])],
                "open",
                index,
                "step",
                aria_current="step" if index == self.index else None,
            )
            for index, table in enumerate(self.tables)
        )
        label = self.words("quiz.exercises")
        return tag("div.steps", steps, role="group", aria_label=label), self.exercise_view()


@dataclass
class Course(Activity):
    """Each stage is its page, its title and its exercises' ids."""

    wants: ClassVar[dict[str, Any]] = {"progress": True}
    needs_runtime: ClassVar[bool] = False

    stages: list[tuple[str, str, list[str]]]

    def view(self) -> Content:
        words = self.words
        stages = [*self.stages, (FINAL_TEST, words("quiz.final_test"), [FINAL_TEST])]
        return [
            row(page_link(words("quiz.continue"), stages[0][0], "button.main", data_continue=True)),
            tag(
                "ol.stages",
                (
                    tag("li", page_link(title, page), tag("div", map(stars_for, ids)))
                    for page, title, ids in stages
                ),
            ),
            row(
                local_button(words("quiz.forget"), "forget", data_confirm=words("quiz.forget_sure"))
            ),
        ]
