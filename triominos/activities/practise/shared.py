"""A set that was shared by a link: a learner answers it, or a teacher presents it."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, pick_option, stale
from triominos.activities.core.base import remembered
from triominos.activities.core.slides import slide_mark
from triominos.activities.core.stored import StoredOnChange
from triominos.activities.practise.linked import linked_set
from triominos.activities.practise.quiz import SOLUTION, PresentableQuiz
from triominos.boundary import Wants
from triominos.documents.answers import GAVE_UP, NOT_YET, Answers, read_answers, write_answers
from triominos.documents.formats import Json
from triominos.documents.position import is_position
from triominos.documents.progress import Attempt
from triominos.engine.errors import FormatError
from triominos.engine.settings import check_whole
from triominos.teaching.exercises.files import read_exercise
from triominos.teaching.exercises.kinds import Exercise
from triominos.teaching.exercises.own import QuestionSet
from triominos.views.controls import button, message, row
from triominos.views.exercises import feedback
from triominos.views.exercises.kinds import view_of
from triominos.views.markup import Content, Html, tag


@dataclass
class SharedSet(PresentableQuiz, StoredOnChange):
    """It shows nothing until a link is opened. After the last question comes the result."""

    wants: ClassVar[Wants] = {"link": True, "keep": "answers"}
    earns_stars: ClassVar[bool] = False

    link: str = remembered("")
    first: list[str] = remembered([])
    opened: bool = remembered(False)

    @property
    def questions(self) -> QuestionSet:
        return linked_set(self.link, self.language)

    @property
    def over(self) -> bool:
        return self.attempt.position == len(self.first)

    def definition(self) -> Json:
        if not self.opened or self.over:
            raise stale()
        return self.questions.definitions[self.attempt.position]

    def names_rules(self) -> bool:
        return any("rules" in definition for definition in self.questions.definitions)

    def on_link(self, link: str) -> None:
        if is_position(link):
            self.opened = False
            return
        self.opened = True
        if link != self.link or not link:
            self.link = link
            self.on_again()

    def on_again(self) -> None:
        self.first, self.attempt = [NOT_YET] * len(self.questions.definitions), Attempt()

    def on_slide(self, position: int) -> None:
        self.attempt = Attempt(pick_option(position, range(len(self.first))))

    def on_next(self) -> None:
        if not self.asking:
            self.attempt = Attempt(self.attempt.position + 1)

    def on_hint(self) -> None:
        super().on_hint()
        if self.shown_hints == SOLUTION:
            self._note(GAVE_UP)

    def judge(self, answer: str) -> None:
        super().judge(answer)
        self._note(answer)

    def _note(self, answer: str) -> None:
        if self.first[self.attempt.position] == NOT_YET:
            self.first[self.attempt.position] = answer

    def document(self) -> str:
        return write_answers(Answers(self.link, self.attempt.position, self.first))

    def restore(self, text: str) -> None:
        link, position, first = read_answers(text)
        if self.opened:
            return  # another tab has saved, and this one carries on where it is
        definitions = linked_set(link, self.language).definitions
        check_whole("first", len(first), len(definitions), len(definitions))
        check_whole("position", position, 0, len(first))
        for definition, answer in zip(definitions, first, strict=True):
            if answer not in (NOT_YET, GAVE_UP) and not read_exercise(definition).takes(answer):
                raise FormatError("missing_key", name="first")
        self.link, self.attempt, self.first = link, Attempt(position), first

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return []

    def onward(self) -> Content:
        return row(button(self.words("quiz.next"), "next", look="main", data_focus=True))

    def view(self) -> Content:
        words, position, total = self.words, self.attempt.position, len(self.first)
        if not self.opened:
            return tag("p.no-set", words("own.opening")), slide_mark(0, 0, concealed=False)
        title = tag("p.title.set-title", self.questions.title)
        if self.over:
            return title, self._result(), slide_mark(total, total, concealed=False)
        where = tag("p.small.where", words("own.count", count=position + 1, total=total))
        return title, where, self.exercise_view(), self.slide_mark(total)

    def _result(self) -> Content:
        words = self.words
        answered = zip(map(read_exercise, self.questions.definitions), self.first, strict=True)
        missed = [
            self._missed(number, exercise, answer)
            for number, (exercise, answer) in enumerate(answered, 1)
            if answer not in exercise.solutions()
        ]
        total = len(self.first)
        marks = tag("p.title", words("endless.result", marks=total - len(missed), total=total))
        return [
            message(marks, tone="note" if missed else "good", show=True),
            tag("ol.sheet", missed) if missed else None,
            row(button(words("own.again"), "again")),
        ]

    def _missed(self, number: int, exercise: Exercise, answer: str) -> Html:
        words = self.words
        why: Content
        if answer in (NOT_YET, GAVE_UP):
            why = tag("p", words("own.gave_up" if answer == GAVE_UP else "own.skipped"))
        else:
            label = view_of(exercise, words).label(answer)
            why = tag("p", words("own.yours", answer=label)), feedback.why(exercise, answer, words)
        return tag(
            "li",
            tag("p.label", view_of(exercise, words).question()),
            view_of(exercise, words).situation(exercise.solutions()[0]),
            why,
            feedback.solution(exercise, words),
            feedback.point(exercise),
            value=number,
        )
