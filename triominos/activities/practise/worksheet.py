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
from triominos.teaching.exercises import kinds
from triominos.teaching.exercises.files import read_exercise
from triominos.views.board.rack import tile_row
from triominos.views.controls import fold, local_button, row, select
from triominos.views.exercises import feedback, questions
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

    def _question(self, exercise: kinds.Exercise, names_rules: bool) -> Html:
        words = self.words
        best = isinstance(exercise, kinds.Best)
        labels = (questions.answer_label(exercise, choice, words) for choice in exercise.choices())
        blank = words("worksheet.blank") if isinstance(exercise, kinds.Sum) else None
        return tag(
            "li",
            tag(
                "p.label",
                words(f"worksheet.{exercise.kind}")
                if best
                else questions.question(exercise, words),
            ),
            questions.which_rules(exercise.rules, words) if names_rules else None,
            questions.situation(exercise, None, words),
            tile_row(exercise.rack, words) if isinstance(exercise, kinds.Best) else None,
            tile_row(exercise.tiles, words) if isinstance(exercise, kinds.GapQuestion) else None,
            tag(
                "p.ticks",
                tag("span", blank) if blank else None,
                (tag("span", f"☐ {t}") for t in labels),
            ),
        )

    def _answer(self, exercise: kinds.Exercise) -> Html:
        words, solutions = self.words, exercise.solutions()
        labels = dict.fromkeys(questions.answer_label(exercise, s, words) for s in solutions)
        best = isinstance(exercise, kinds.Best)
        return tag(
            "li",
            tag("p.label", " / ".join(labels)),
            questions.situation(exercise, solutions[0], words) if best else None,
            tag("p", words("worksheet.equal")) if best and solutions[1:] else None,
            questions.working(exercise, solutions[0], words),
            feedback.point(exercise) if self.made else None,
        )
