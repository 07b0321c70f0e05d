"""Exercises on paper, with an answer key on a page of its own."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Fields
from triominos.activities.core.base import Activity, remembered
from triominos.activities.practise.linked import is_made, linked_set
from triominos.activities.practise.sets import (
    CHOSEN,
    LINK_FIELDS,
    ExerciseSet,
    read_set_form,
    set_form,
)
from triominos.boundary import Wants
from triominos.documents.formats import Json, one_of
from triominos.documents.links import read_link, write_link
from triominos.engine.rules import GOLIATH
from triominos.teaching.exercises.files import read_exercise
from triominos.teaching.exercises.kinds import Exercise
from triominos.views.controls import fold, local_button, row, select
from triominos.views.exercises import feedback
from triominos.views.exercises.kinds import view_of
from triominos.views.markup import Content, Html, tag


@dataclass
class Worksheet(Activity):
    """`stages` holds each stage's title and exercises, by its name."""

    wants: ClassVar[Wants] = {"link": True}

    stages: dict[str, tuple[str, list[Json]]]

    stage: str = remembered("")
    chosen: ExerciseSet | None = remembered(None, CHOSEN)
    made: str = remembered("")  # the link to a set that someone made

    def on_stage(self, name: str) -> None:
        if name:
            self.stage, self.chosen, self.made = one_of("stage", name, self.stages), None, ""
            self.effects["link"] = write_link({"stage": name})

    def on_start(self, typed: Fields) -> None:
        self.chosen, self.made = read_set_form(typed), ""
        self.effects["link"] = self.chosen.link()

    def on_link(self, link: str) -> None:
        if is_made(link):
            linked_set(link, self.language)  # refuses one that is damaged
            self.chosen, self.made = None, link
            return
        fields = read_link(link, ("stage", *LINK_FIELDS))
        if "stage" in fields:
            self.on_stage(fields["stage"])
        else:
            self.chosen, self.made = ExerciseSet.read(fields), ""

    def view(self) -> Content:
        words, generated = self.words, self.chosen or ExerciseSet()
        stage = self.stage or next(iter(self.stages))
        title, definitions = self.stages[stage]
        titles = {name: title for name, (title, _) in self.stages.items()}
        if self.chosen or self.made:
            title, definitions = linked_set(self.made or generated.link(), self.language)
            stage, titles = "", {"": words("worksheet.this_set"), **titles}
        exercises = [read_exercise(definition) for definition in definitions]
        names_rules = any(exercise.rules != GOLIATH for exercise in exercises)
        return [
            row(
                select(words("worksheet.stage"), titles, stage, data_do="stage"),
                local_button(words("print.print"), "print", "main"),
            ),
            fold(words("worksheet.fresh"), set_form(generated, words("worksheet.make"), words)),
            tag(
                "div.paper",
                tag("p.title", title, data_say=True),
                tag("p", words("worksheet.name")),
                tag("ol.sheet", (self._question(each, names_rules) for each in exercises)),
                tag("p.title.key", words("worksheet.key", title=title)),
                tag("ol.sheet", map(self._answer, exercises)),
            ),
        ]

    def _question(self, exercise: Exercise, names_rules: bool) -> Html:
        view = view_of(exercise, self.words)
        return tag(
            "li",
            tag("p.label", view.question_on_paper()),
            view.which_rules() if names_rules else None,
            view.situation(),
            view.tiles(),
            tag(
                "p.ticks",
                tag("span", self.words("worksheet.blank")) if exercise.takes_number else None,
                (tag("span", f"☐ {view.label(choice)}") for choice in exercise.choices()),
            ),
        )

    def _answer(self, exercise: Exercise) -> Html:
        view, solutions = view_of(exercise, self.words), exercise.solutions()
        return tag(
            "li",
            tag("p.label", " / ".join(dict.fromkeys(map(view.label, solutions)))),
            view.answer_picture(),
            view.working(solutions[0]),
            feedback.point(exercise) if self.made else None,
        )
