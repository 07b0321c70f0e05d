"""Generated exercises: endless practice in sets of ten, and the final test."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, Fields, stale
from triominos.activities.core.base import remembered
from triominos.activities.core.stored import StoredOnChange
from triominos.activities.practise.course import FINAL_TEST
from triominos.activities.practise.linked import present_button
from triominos.activities.practise.quiz import Quiz
from triominos.activities.practise.sets import (
    CHOSEN,
    ExerciseSet,
    read_set_form,
    set_form,
)
from triominos.boundary import Earned, Wants
from triominos.documents.formats import Json, one_of
from triominos.documents.progress import (
    Attempt,
    StoredSet,
    read_stored_set,
    write_stored_set,
)
from triominos.engine.errors import FormatError
from triominos.engine.settings import check_whole
from triominos.teaching.exercises.files import read_exercise
from triominos.teaching.exercises.generator import SET_SIZE
from triominos.teaching.exercises.topics import LESSONS
from triominos.views.controls import (
    button,
    device_field,
    fold,
    form,
    local_button,
    message,
    page_link,
    row,
    submit,
)
from triominos.views.markup import Content, tag

MARKS_FOR_STARS = (6, 8, SET_SIZE)


@dataclass
class Generated(Quiz, StoredOnChange):
    """One set at a time, kept on the device. After its last exercise comes the result."""

    chosen: ExerciseSet | None = remembered(None, CHOSEN)
    to_revise: list[str] = remembered([])

    @property
    def over(self) -> bool:
        return self.attempt.position == SET_SIZE

    @property
    def marks(self) -> int:
        return SET_SIZE - len(self.to_revise)

    def definition(self) -> Json:
        if not self.chosen or self.over:
            raise stale()
        return self.chosen.definition(self.attempt.position)

    def names_rules(self) -> bool:
        return True

    def begin(self, exercises: ExerciseSet) -> None:
        self.chosen, self.attempt, self.to_revise = exercises, Attempt(), []

    def missed(self, lesson: str) -> None:
        super().missed(lesson)
        self.to_revise.append(lesson)

    def on_next(self) -> None:
        if not self.asking:
            self.attempt = Attempt(self.attempt.position + 1)

    def document(self) -> str:
        link = self.chosen.link() if self.chosen else ""
        return write_stored_set(StoredSet(link, self.attempt, self.to_revise))

    def restore(self, text: str) -> None:
        link, attempt, to_revise = read_stored_set(text)
        chosen = ExerciseSet.from_link(link)
        last = SET_SIZE if attempt.answer is None else SET_SIZE - 1
        check_whole("position", attempt.position, 0, last)
        check_whole("to_revise", len(to_revise), 0, SET_SIZE)
        lessons = [one_of("to_revise", lesson, LESSONS) for lesson in to_revise]
        if attempt.answer is not None:
            exercise = read_exercise(chosen.definition(attempt.position))
            if not exercise.takes(attempt.answer):
                raise FormatError("missing_key", name="answer")
        self.chosen, self.attempt, self.to_revise = chosen, attempt, lessons

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return []

    def onward(self) -> Content:
        return row(button(self.words("quiz.next"), "next", look="main", data_focus=True))

    def progress_view(self) -> Content:
        words, lessons = self.words, dict.fromkeys(self.to_revise)
        if not self.over:
            where = words("endless.count", count=self.attempt.position + 1, total=SET_SIZE)
            return tag("p.small", where), self.exercise_view()
        return message(
            tag("p.title", words("endless.result", marks=self.marks, total=SET_SIZE)),
            tag("p", words("endless.revise" if lessons else "endless.perfect")),
            (tag("p", page_link(words(f"lesson_name.{name}"), name, "alone")) for name in lessons),
            tone="note" if lessons else "good",
        )


@dataclass
class Endless(Generated):
    is_tool: ClassVar[bool] = True
    wants: ClassVar[Wants] = {"progress": True, "link": True, "keep": "endless"}

    linked: ExerciseSet | None = remembered(None, CHOSEN)  # waits until the reader lets it begin

    @property
    def under_way(self) -> bool:
        return self.attempt != Attempt() and not self.over

    def begin(self, exercises: ExerciseSet) -> None:
        super().begin(exercises)
        self.linked = None

    def on_start(self, typed: Fields) -> None:
        self.begin(read_set_form(typed))

    def on_link(self, link: str) -> None:
        """After a reload, the address still names the set that is under way."""
        if (linked := ExerciseSet.from_link(link)) == self.chosen:
            self.linked = None
        elif self.under_way:
            self.linked = linked
        else:
            self.begin(linked)

    def on_begin_linked(self) -> None:
        if not self.linked:
            raise stale()
        self.begin(self.linked)

    def on_carry_on(self) -> None:
        self.linked = None

    def perform(self, action: Action) -> None:
        before = self.linked or self.chosen
        super().perform(action)
        if (addressed := self.linked or self.chosen) and addressed != before:
            self.effects["link"] = addressed.link()

    def _which_set(self, chosen: ExerciseSet, linked: ExerciseSet) -> Content:
        words, count = self.words, self.attempt.position + 1
        return message(
            tag("p", words("other_set.under_way", count=count, title=chosen.title(words))),
            tag("p", words("other_set.linked", title=linked.title(words))),
            row(
                button(words("other_set.carry_on"), "carry_on", look="main"),
                button(words("other_set.begin"), "begin_linked"),
            ),
            tone="note",
        )

    def view(self) -> Content:
        words, chosen = self.words, self.chosen
        if not chosen:
            return set_form(ExerciseSet(), words("endless.start"), words)
        if self.linked:
            return self._which_set(chosen, self.linked)
        again = set_form(chosen, words("endless.more"), words)
        weak = [words(f"subject.{subject}") for subject in chosen.weak.split()]
        return [
            self.progress_view(),
            again if self.over else None,
            fold(
                words("endless.options"),
                tag("p.label", chosen.title(words)),
                tag("p.small", words("endless.leaning", subjects=words.listing(weak)))
                if weak
                else None,
                row(
                    local_button(words("endless.share"), "copy-link"),
                    page_link(words("endless.worksheet"), f"worksheet#{chosen.link()}", "button"),
                    present_button(chosen.link(), words),
                ),
                None if self.over else again,
            ),
        ]


@dataclass
class FinalTest(Generated):
    is_tool: ClassVar[bool] = True
    wants: ClassVar[Wants] = {"progress": True, "keep": FINAL_TEST}
    one_try: ClassVar[bool] = True

    def on_start(self, typed: Fields) -> None:
        self.begin(ExerciseSet.read({"seed": typed["chance"], "level": "medium"}))

    def finished(self) -> None:
        if self.attempt.position == SET_SIZE - 1:
            self.earn(Earned(id=FINAL_TEST, stars=bisect_right(MARKS_FOR_STARS, self.marks)))

    def view(self) -> Content:
        words = self.words
        label = words("endless.test_again" if self.chosen else "endless.test")
        start = form("start", device_field("chance"), submit(label))
        if not self.chosen:
            return start
        return self.progress_view(), start if self.over else fold(words("endless.give_up"), start)
