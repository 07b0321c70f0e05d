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
from triominos.teaching.exercises.files import read_exercise
from triominos.teaching.exercises.kinds import Exercise
from triominos.teaching.exercises.topics import ADDING
from triominos.views.controls import fold, local_button, row, select
from triominos.views.exercises import worksheets
from triominos.views.markup import Content


def _read(definitions: list[Json]) -> list[Exercise]:
    return list(map(read_exercise, definitions))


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
        if generated.subject == ADDING:
            paper = worksheets.two_versions(
                title, [_read(generated.definitions(v)) for v in (0, 1)], words
            )
        else:
            paper = worksheets.with_key(title, _read(definitions), words, points=bool(self.made))
        return [
            row(
                select(words("worksheet.stage"), titles, stage, data_do="stage"),
                local_button(words("print.print"), "print", "main"),
            ),
            fold(words("worksheet.fresh"), set_form(generated, words("worksheet.make"), words)),
            paper,
        ]
