"""Working through exercises one at a time, with hints and with reasons for a wrong answer."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

from triominos.activities.core import hand
from triominos.activities.core.base import OTHER_NUMBER, Action, Activity, passing, remembered
from triominos.activities.core.layout import beside, rules_note
from triominos.activities.core.rules_form import typed_words
from triominos.documents.formats import Json
from triominos.engine.rules import GOLIATH
from triominos.engine.tiles import Tile
from triominos.engine.typed import read_points
from triominos.teaching.exercises import kinds
from triominos.teaching.exercises.diagnosis import wrong_answers
from triominos.teaching.exercises.files import read_exercise
from triominos.teaching.exercises.topics import subject_and_lesson
from triominos.views import feedback, questions, rulebook
from triominos.views.controls import (
    button,
    form,
    message,
    number_entry,
    row,
    submit,
)
from triominos.views.drawing import loose_tile
from triominos.views.markup import Content, Html, tag
from triominos.views.rack import rack
from triominos.views.scene import Scene, table_top

MOST_STARS = 3
RULE, WHERE, SOLUTION = 1, 2, 3  # the hints, in order


@dataclass(kw_only=True)
class Quiz(Activity):
    """A subclass says which exercises there are, and what stands round them."""

    wants: ClassVar[dict[str, Any]] = {"progress": True}
    one_try: ClassVar[bool] = False
    keeps_stars: ClassVar[bool] = False

    index: int = remembered(0)
    hints: int = remembered(0)
    slips: int = remembered(0)
    final: str | None = remembered(None)  # the answer that closed this exercise
    wrong: str | None = passing(None)
    unread: str | None = passing(None)

    def table(self) -> Json:
        raise NotImplementedError

    def onward(self) -> Content:
        """The way on from a finished exercise."""
        raise NotImplementedError

    @cached_property
    def exercise(self) -> kinds.Exercise:
        return read_exercise(self.table())

    @property
    def stars(self) -> int:
        return max(MOST_STARS - self.slips - self.hints, 1)

    @property
    def shown_hints(self) -> int:
        return max(self.hints, WHERE * self.exercise.help)

    def open(self, index: int) -> None:
        self.index, self.hints, self.slips, self.final = index, 0, 0, None
        self.__dict__.pop("exercise", None)

    def on_hint(self, _: str) -> None:
        if self.final is None:
            self.hints = min(self.shown_hints + 1, SOLUTION)

    def on_choose(self, answer: str) -> None:
        if answer in self.exercise.choices():
            self.judge(answer)

    def on_answer(self, typed: str) -> None:
        points = read_points(typed, *typed_words(self.words))
        if points is None:
            self.unread = typed[:60]
        elif isinstance(self.exercise, kinds.Sum):
            self.judge(str(points))

    def on_lay(self, lay: str) -> None:
        exercise = self.exercise
        if isinstance(exercise, kinds.Best):
            verdict = hand.attempt(exercise.board, lay, exercise.rules)
            if hand.turn_advice(exercise.board, verdict, self.words):
                self.wrong = str(verdict.placement)  # the right idea, held wrongly, is no slip
            elif verdict.placement.tile in exercise.rack:
                self.judge(str(verdict.placement))

    def judge(self, answer: str) -> None:
        if self.final is not None:
            return
        subject, _ = subject_and_lesson(self.exercise)
        earned: dict[str, object] = {}
        if answer in self.exercise.solutions():
            self.final = answer
            if self.keeps_stars:
                earned = {"id": self.exercise.id, "stars": self.stars}
            if self.stars == MOST_STARS:
                earned["mastered"] = subject
        else:
            earned = {} if self.slips else {"missed": subject}
            self.slips, self.wrong = min(self.slips + 1, MOST_STARS - 1), answer
            self.final = answer if self.one_try else None
        self.effects["earned"] = earned

    def foresee(self, offered: list[Action], depth: int) -> list[Action]:
        if isinstance(self.exercise, kinds.Sum) and self.final is None:
            likely = [*self.exercise.solutions(), *wrong_answers(self.exercise), OTHER_NUMBER]
            offered += [Action("answer", number) for number in likely if number != kinds.NO_FIT]
        if self.hints or self.slips:
            # There are hundreds of lays. After a first try, keep those of an unturned tile.
            return [a for a in offered if a.name != "lay" or a.value.count(" ") == 1]
        return offered

    def exercise_view(self) -> Content:
        words, exercise = self.words, self.exercise
        answer = self.wrong if self.final is None else self.final
        asking = self.final is None
        fresh = answer is None and self.unread is None and not self.hints
        return [
            tag("p.label", questions.question(exercise, words), data_say=fresh, data_show=fresh),
            rules_note(exercise.rules, words) if exercise.rules != GOLIATH else None,
            beside(
                self._table(answer),
                self._rack() if asking else None,
                self._feedback(answer) if answer is not None else None,
                self._ways_to_answer() if asking else None,
                self._hints() if asking else self.onward(),
            ),
        ]

    def _table(self, answer: str | None) -> Content:
        exercise, hints = self.exercise, self.shown_hints
        if not isinstance(exercise, kinds.Best):
            if answer is None and hints == SOLUTION:
                answer = exercise.solutions()[0]
            return questions.situation(exercise, answer, self.words)
        board = exercise.board
        verdict = questions.verdict_on(exercise, answer) if answer else None
        scene = Scene(board, frame=board.gaps, verdict=verdict)
        if self.final is None:
            targets = [exercise.best[0].placement.cell] if hints >= WHERE else []
            scene = replace(scene, slots=board.gaps, targets=targets, trial=True)
        return table_top(scene, self.words)

    def _rack(self) -> Html | None:
        exercise = self.exercise
        if not isinstance(exercise, kinds.Best):
            return None
        tried = hand.next_turn(questions.verdict_on(exercise, self.wrong) if self.wrong else None)
        hinted = exercise.best[0].placement.tile if self.hints == SOLUTION else None
        return rack(exercise.rack, self.words, tried=tried, hinted=hinted)

    def _ways_to_answer(self) -> Content:
        words, exercise = self.words, self.exercise
        offered = exercise.choices()
        choices = tag("div.choices", map(self._choice, offered)) if offered else None
        if not isinstance(exercise, kinds.Sum):
            return choices
        check = submit(words("quiz.check"))
        box = number_entry(
            words("quiz.points"), "value", self.unread or "", words("typed.sign"), check
        )
        return [
            form("answer", box),
            message(tag("p", words("quiz.unread")), tone="note")
            if self.unread is not None
            else None,
            choices,
        ]

    def _choice(self, answer: str) -> Html:
        if isinstance(self.exercise, kinds.Gap) and answer != kinds.NO_FIT:
            label = tag("span.unseen", self.words("board.tile", tile=answer))
            return button([loose_tile(Tile.parse(answer)), label], "choose", answer, "with-tile")
        return button(questions.answer_label(self.exercise, answer, self.words), "choose", answer)

    def _feedback(self, answer: str) -> Html:
        words, exercise = self.words, self.exercise
        if answer in exercise.solutions():
            return feedback.right(exercise, answer, None if self.one_try else self.stars, words)
        if isinstance(exercise, kinds.Best):
            verdict = exercise.board.judge(answer, exercise.rules)
            if advice := hand.turn_advice(exercise.board, verdict, words):
                working = questions.working(exercise, answer, words)
                return message(working, advice, tone="note", show=True)
        return feedback.wrong(exercise, answer, words, last_try=self.one_try)

    def _hints(self) -> Content:
        if self.one_try:
            return None
        words, exercise, shown = self.words, self.exercise, self.shown_hints
        rule = rulebook.clauses(exercise.rules, words)[exercise.topic]
        hints: list[Content] = [
            tag("p", tag("strong", words(f"topic.{exercise.topic}"), "."), " ", rule),
            tag("p", words(f"look.{exercise.kind}")),
        ]
        del hints[shown:]
        if shown == SOLUTION:
            hints += [
                feedback.solution(exercise, words),
                questions.working(exercise, exercise.solutions()[0], words),
            ]
        asked_for = bool(self.hints) and self.wrong is None
        return [
            tag("div.message.note", hints, data_say=asked_for, data_show=asked_for)
            if hints
            else None,
            row(button(words(f"quiz.hint.{shown + 1}"), "hint")) if shown < SOLUTION else None,
        ]
