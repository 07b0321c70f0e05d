"""A set that was shared by a link: a learner answers it, or a teacher presents it."""

from dataclasses import dataclass
from typing import ClassVar

from triominos.activities.core.actions import Action, Fields, pick_option, stale, whole
from triominos.activities.core.base import Codec, remembered
from triominos.activities.core.slides import slide_mark
from triominos.activities.core.stored import StoredOnChange
from triominos.activities.practise.linked import linked_exercises, linked_set, tidy_link
from triominos.activities.practise.quiz import SOLUTION, PresentableQuiz
from triominos.boundary import Wants
from triominos.documents.answers import (
    GAVE_UP,
    MOST_ANSWERED,
    NOT_YET,
    Answers,
    read_answers,
    write_answers,
)
from triominos.documents.class_results import Result, is_result, read_name, write_result_link
from triominos.documents.formats import Json
from triominos.documents.position import is_position
from triominos.documents.progress import Attempt
from triominos.engine.names import MAX_NAME
from triominos.teaching.exercises.marking import Mark, are_answers_to, marks
from triominos.teaching.exercises.own import QuestionSet
from triominos.views.controls import (
    button,
    device_field,
    form,
    local_button,
    message,
    row,
    submit,
    text_field,
)
from triominos.views.exercises import results
from triominos.views.markup import Content, Html, tag

SETS = Codec(lambda sets: list(map(Answers._make, sets)), list)


@dataclass
class SharedSet(PresentableQuiz, StoredOnChange):
    """It shows nothing until a link is opened. After the last question comes the result."""

    wants: ClassVar[Wants] = {"link": True, "keep": "answers"}
    earns_stars: ClassVar[bool] = False

    sets: list[Answers] = remembered([], SETS)  # the last one opened first
    opened: bool = remembered(False)

    @property
    def answers(self) -> Answers:
        if not self.opened:
            raise stale()
        return self.sets[0]

    @property
    def questions(self) -> QuestionSet:
        return linked_set(self.answers.link, self.language)

    @property
    def over(self) -> bool:
        return self.attempt.position == len(self.answers.first)

    def definition(self) -> Json:
        if self.over:
            raise stale()
        return self.questions.definitions[self.attempt.position]

    def names_rules(self) -> bool:
        return any("rules" in definition for definition in self.questions.definitions)

    def _open(self, answers: Answers) -> None:
        others = [other for other in self.sets if other.link != answers.link and other.begun]
        self.sets = [answers, *others][:MOST_ANSWERED]

    def _go_to(self, position: int) -> None:
        self._open(self.answers._replace(position=position))
        self.attempt = Attempt(position)

    def on_link(self, link: str) -> None:
        self.opened = not (is_position(link) or is_result(link))
        if not self.opened:
            return
        link = tidy_link(link)
        exercises = linked_exercises(link, self.language)
        kept = (a for a in self.sets if a.link == link and are_answers_to(exercises, a.first))
        self._open(next(kept, Answers.blank(link, len(exercises))))
        self._go_to(self.answers.position)

    def on_again(self) -> None:
        self._open(Answers.blank(self.answers.link, len(self.answers.first)))
        self._go_to(0)

    def on_slide(self, position: int) -> None:
        self._go_to(pick_option(position, range(len(self.answers.first))))

    def on_next(self) -> None:
        if not self.asking:
            self._go_to(self.attempt.position + 1)

    def on_hint(self) -> None:
        super().on_hint()
        answers, position = self.answers, self.attempt.position
        if answers.first[position] == NOT_YET:
            answers.hints[position] = max(answers.hints[position], self.attempt.hints)
        if self.shown_hints == SOLUTION:
            self._note(GAVE_UP)

    def judge(self, answer: str) -> None:
        if self.asking:
            self._note(answer)
        super().judge(answer)

    def _note(self, answer: str) -> None:
        if self.answers.first[self.attempt.position] == NOT_YET:
            self.answers.first[self.attempt.position] = answer

    def on_hand_in(self, typed: Fields) -> None:
        if not self.over:
            raise stale()
        ticket = self.answers.ticket or str(abs(whole(typed["chance"])))
        self._open(self.answers._replace(name=read_name(typed["name"]), ticket=ticket))

    def on_rename(self) -> None:
        self._open(self.answers._replace(name=""))

    def document(self) -> str:
        return write_answers(self.sets)

    def restore(self, text: str) -> None:
        """If another tab has saved, this one carries on where it is."""
        before, self.sets = self.sets, read_answers(text)
        if self.opened:
            self._open(before[0])

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return []

    def onward(self) -> Content:
        return row(button(self.words("quiz.next"), "next", look="main", data_focus=True))

    def view(self) -> Content:
        words, position = self.words, self.attempt.position
        if not self.opened:
            return tag("p.no-set", words("own.opening")), slide_mark(0, 0, concealed=False)
        title, total = tag("p.title.set-title", self.questions.title), len(self.answers.first)
        if self.over:
            return title, self._result(), slide_mark(total, total, concealed=False)
        where = tag("p.small.where", words("own.count", count=position + 1, total=total))
        return title, where, self.exercise_view(), self.slide_mark(total)

    def _result(self) -> Content:
        words, (link, _, first, hints, name, ticket) = self.words, self.answers
        if not any(first):  # the answers were only shown to a room
            return message(tag("p", words("own.last"))), row(button(words("own.again"), "again"))
        exercises, result = (
            linked_exercises(link, self.language),
            Result(name, ticket, first, hints),
        )
        given = marks(exercises, result)
        missed = [
            results.missed(place + 1, exercises[place], first[place], each, words)
            for place, each in enumerate(given)
            if each not in (Mark.RIGHT, Mark.HINTED)
        ]
        return [
            results.score(given, words),
            tag("div.stack.hand-in", self._code(result) if name else self._name_form()),
            tag("ol.sheet", missed) if missed else None,
            row(button(words("own.again"), "again", data_confirm=words("own.again_sure"))),
        ]

    def _name_form(self) -> Html:
        words = self.words
        return form(
            "hand_in",
            tag("p", words("hand_in.why")),
            text_field(words("hand_in.name"), "name", maxlength=MAX_NAME, autocapitalize="words"),
            device_field("chance"),
            submit(words("hand_in.make")),
        )

    def _code(self, result: Result) -> Content:
        words = self.words
        address = f"teach.html#{write_result_link(result, self.answers.link)}"
        code = tag("div.wide-code", data_qr=address, data_too_long=words("present.no_code"))
        return [
            tag("p", words("hand_in.show", name=result.name), data_say=True),
            tag("div", code, data_show=True),
            row(
                local_button(words("hand_in.copy"), "copy-link", data_address=address),
                button(words("hand_in.rename"), "rename"),
            ),
        ]
