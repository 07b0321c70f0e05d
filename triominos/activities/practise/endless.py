"""Generated exercises: endless practice in sets of ten, and the final test."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

from triominos.activities.core.base import Action, remembered
from triominos.activities.practise.course import FINAL_TEST
from triominos.activities.practise.quiz import MOST_STARS, Quiz
from triominos.documents.formats import Json, one_of
from triominos.documents.links import read_link, write_link
from triominos.engine.errors import FormatError
from triominos.engine.notation import tidy
from triominos.teaching.exercises.generator import LEVELS, MIXED, SET_SIZE, generate
from triominos.teaching.exercises.topics import SUBJECTS, subject_and_lesson
from triominos.views.controls import (
    button,
    device_field,
    fold,
    form,
    local_button,
    message,
    page_link,
    row,
    select,
    submit,
    text_field,
)
from triominos.views.markup import Content, Html, tag
from triominos.words import Words

MAX_SEED = 40
MARKS_FOR_STARS = (6, 8, SET_SIZE)
LINK_FIELDS = ("seed", "subject", "level", "weak")

_generated = lru_cache(maxsize=32)(generate)


class ExerciseSet(NamedTuple):
    """All that decides which ten exercises these are."""

    seed: str = "1"
    subject: str = MIXED
    level: str = "easy"
    weak: str = ""

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> "ExerciseSet":
        seed, subject, level, weak = (fields.get(k, cls._field_defaults[k]) for k in LINK_FIELDS)
        if len(seed := tidy(seed).lower()) > MAX_SEED:
            raise FormatError("too_long", limit=MAX_SEED)
        return cls(
            seed,
            one_of("subject", subject, (MIXED, *SUBJECTS)),
            one_of("level", level, LEVELS),
            " ".join(one_of("weak", each, SUBJECTS) for each in weak.split()),
        )

    def table(self, index: int) -> Json:
        return _generated(self.seed, index, self.subject, self.level, tuple(self.weak.split()))

    def link(self) -> str:
        return write_link(self._asdict())

    def title(self, words: Words) -> str:
        subject, level = words(f"subject.{self.subject}"), words(f"level.{self.level}")
        return words("endless.title", subject=subject, level=level, seed=self.seed)


def set_form(chosen: ExerciseSet, label: str, words: Words) -> Html:
    subjects = {subject: words(f"subject.{subject}") for subject in (MIXED, *SUBJECTS)}
    levels = {level: words(f"level.{level}") for level in LEVELS}
    return form(
        "start",
        row(
            select(words("endless.subject"), subjects, chosen.subject, name="subject"),
            select(words("endless.level"), levels, chosen.level, name="level"),
        ),
        text_field(words("endless.seed"), "seed", maxlength=MAX_SEED),
        device_field("chance"),
        device_field("missed"),
        submit(label),
    )


def read_set_form(value: str) -> ExerciseSet:
    """With a code typed in, everyone gets the same set, so it cannot lean towards anyone."""
    fields = json.loads(value)
    if not fields["seed"].strip():
        missed = json.loads(fields["missed"])
        worst = sorted((s for s in SUBJECTS if missed.get(s)), key=missed.get, reverse=True)
        weak = worst[:2] if fields["subject"] == MIXED else []
        fields |= {"seed": fields["chance"], "weak": " ".join(weak)}
    return ExerciseSet.read(fields)


@dataclass
class Generated(Quiz):
    chosen: list[str] | None = remembered(None)
    results: list[tuple[str, bool]] = remembered([])  # each one's lesson, and if it went well

    @property
    def exercises(self) -> ExerciseSet:
        return ExerciseSet(*self.chosen or ())

    @property
    def marks(self) -> int:
        return sum(well for _, well in self.results)

    def table(self) -> Json:
        return self.exercises.table(self.index)

    def begin(self, exercises: ExerciseSet) -> None:
        self.chosen, self.results = list(exercises), []
        self.open(0)

    def judge(self, answer: str) -> None:
        super().judge(answer)
        if self.final is not None and len(self.results) == self.index:
            self.results.append((subject_and_lesson(self.exercise)[1], self.stars == MOST_STARS))

    def on_next(self, _: str) -> None:
        if self.final is not None:
            self.open(self.index + 1)

    def foresee(self, offered: list[Action], depth: int) -> list[Action]:
        return []

    def onward(self) -> Content:
        return row(button(self.words("quiz.next"), "next", look="main", data_focus=True))

    def progress_view(self) -> Content:
        words = self.words
        if self.index < SET_SIZE:
            where = tag("p.small", words("endless.count", count=self.index + 1, total=SET_SIZE))
            return where, self.exercise_view()
        lessons = dict.fromkeys(lesson for lesson, well in self.results if not well)
        return message(
            tag("p.title", words("endless.result", marks=self.marks, total=SET_SIZE)),
            tag("p", words("endless.revise" if lessons else "endless.perfect")),
            (tag("p", page_link(words(f"lesson_name.{name}"), name)) for name in lessons),
            tone="note" if lessons else "good",
        )


@dataclass
class Endless(Generated):
    wants: ClassVar[dict[str, Any]] = {"progress": True, "link": True}

    def on_start(self, value: str) -> None:
        self.begin(read_set_form(value))
        self.effects["link"] = self.exercises.link()

    def on_link(self, link: str) -> None:
        self.begin(ExerciseSet.read(read_link(link, LINK_FIELDS)))

    def view(self) -> Content:
        words, exercises = self.words, self.exercises
        if not self.chosen:
            return set_form(exercises, words("endless.start"), words)
        again = set_form(exercises, words("endless.more"), words)
        weak = [words(f"subject.{subject}") for subject in exercises.weak.split()]
        return [
            self.progress_view(),
            again if self.index == SET_SIZE else None,
            fold(
                exercises.title(words),
                tag("p.small", words("endless.leaning", subjects=words.listing(weak)))
                if weak
                else None,
                row(
                    local_button(words("endless.share"), "copy-link"),
                    page_link(
                        words("endless.worksheet"), f"worksheet#{exercises.link()}", "button"
                    ),
                ),
                again if self.index < SET_SIZE else None,
            ),
        ]


@dataclass
class FinalTest(Generated):
    one_try: ClassVar[bool] = True

    def on_start(self, value: str) -> None:
        self.begin(ExerciseSet(json.loads(value)["chance"], MIXED, "medium"))

    def judge(self, answer: str) -> None:
        super().judge(answer)
        if len(self.results) == SET_SIZE:
            stars = sum(self.marks >= needed for needed in MARKS_FOR_STARS)
            self.effects.setdefault("earned", {}).update(id=FINAL_TEST, stars=stars)

    def view(self) -> Content:
        label = self.words("endless.test_again" if self.chosen else "endless.test")
        start = form("start", device_field("chance"), submit(label))
        if not self.chosen:
            return start
        return self.progress_view(), start if self.index == SET_SIZE else None
