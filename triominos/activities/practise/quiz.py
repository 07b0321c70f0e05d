"""Working through exercises one at a time, with hints and with reasons for a wrong answer."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import ClassVar

from triominos.activities.core import hand
from triominos.activities.core.actions import stale
from triominos.activities.core.base import Activity, Codec, remembered, transient
from triominos.activities.core.layout import beside
from triominos.activities.core.rules_form import typed_words
from triominos.activities.core.slides import slide_mark
from triominos.boundary import Earned, Wants
from triominos.documents.formats import Json
from triominos.documents.progress import MOST_STARS, Attempt
from triominos.engine.number_input import read_points
from triominos.teaching.exercises.files import read_exercise
from triominos.teaching.exercises.kinds import Exercise
from triominos.teaching.exercises.kinds.moves import Move
from triominos.views.board.rack import rack
from triominos.views.board.scene import Scene, table_top
from triominos.views.controls import button, form, message, number_entry, row, submit, text_field
from triominos.views.exercises import feedback
from triominos.views.exercises.kinds import view_of
from triominos.views.markup import Content, Html, tag

RULE, WHERE, SOLUTION = 1, 2, 3  # the hints, in order

ATTEMPT = Codec(Attempt._make, list)


@lru_cache(maxsize=128)
def _exercise(text: str) -> Exercise:
    """Takes JSON, so that an exercise is not read and solved again at every tap."""
    return read_exercise(json.loads(text))


@dataclass(kw_only=True)
class Quiz(Activity):
    """A subclass says which exercises there are, and what stands round them."""

    wants: ClassVar[Wants] = {"progress": True}
    one_try: ClassVar[bool] = False
    earns_stars: ClassVar[bool] = True

    attempt: Attempt = remembered(Attempt(), ATTEMPT)
    wrong: str | None = transient(None)
    unread: str | None = transient(None)

    def definition(self) -> Json:
        """That of the exercise in hand."""
        raise NotImplementedError

    def names_rules(self) -> bool:
        """Whether there is more than the usual rule set about, so that each must be named."""
        raise NotImplementedError

    def onward(self) -> Content:
        """The way on from a finished exercise."""
        raise NotImplementedError

    @property
    def exercise(self) -> Exercise:
        return _exercise(json.dumps(self.definition()))

    @property
    def move(self) -> Move | None:
        """The exercise, if it is answered on the board."""
        exercise = self.exercise
        return exercise if isinstance(exercise, Move) else None

    @property
    def asking(self) -> bool:
        return self.attempt.answer is None

    @property
    def shown_hints(self) -> int:
        return max(self.attempt.hints, WHERE) if self.exercise.help else self.attempt.hints

    def on_hint(self) -> None:
        if self.one_try:
            raise stale()
        if self.asking and self.shown_hints < SOLUTION:
            hints = self.shown_hints + 1
            self._lose_star(lesson=self.exercise.lesson)
            worth = 1 if hints == SOLUTION else self.attempt.worth
            self.attempt = self.attempt._replace(hints=hints, worth=worth)

    def on_choose(self, answer: str) -> None:
        if answer not in self.exercise.choices():
            raise stale()
        self.judge(answer)

    def on_answer(self, typed: str) -> None:
        if not self.exercise.takes_number:
            raise stale()
        points = read_points(typed, *typed_words(self.words))
        if points is None:
            self.unread = typed[:60]
        else:
            self.judge(str(points))

    def on_lay(self, lay: str) -> None:
        if not (exercise := self.move):
            raise stale()
        verdict = hand.attempt(exercise.board, lay, exercise.rules)
        answer = str(verdict.placement)
        if not exercise.takes(answer):
            raise stale()
        if hand.rotate_advice(exercise.board, verdict, self.words):
            self.wrong = answer  # the right tile in the right place costs no star
        else:
            self.judge(answer)

    def judge(self, answer: str) -> None:
        if not self.asking:
            return
        exercise = self.exercise
        right = answer in exercise.solutions()
        if not right:
            self.wrong = answer
            self._lose_star(exercise.lesson_for(answer))
        elif self.attempt.worth == MOST_STARS:
            self.earn(Earned(mastered=exercise.subject))
        if right or self.one_try:
            self.attempt = self.attempt._replace(hints=0, answer=answer)
            self.finished()

    def _lose_star(self, lesson: str) -> None:
        if self.attempt.worth == MOST_STARS:
            self.missed(lesson)
        self.attempt = self.attempt._replace(worth=max(self.attempt.worth - 1, 1))

    def missed(self, lesson: str) -> None:
        """The first hint or wrong answer in an exercise, and the lesson that would help."""
        self.earn(Earned(missed=self.exercise.subject))

    def finished(self) -> None:
        """An answer has closed the exercise."""

    def earn(self, earned: Earned) -> None:
        if self.earns_stars:
            self.effects.setdefault("earned", {}).update(earned)

    def question(self) -> str:
        return view_of(self.exercise, self.words).question()

    def exercise_view(self) -> Content:
        words, view, asking = self.words, view_of(self.exercise, self.words), self.asking
        answer, move = self.wrong if asking else self.attempt.answer, self.move
        fresh = answer is None and self.unread is None and not self.attempt.hints
        tried_before = fresh and self.earns_stars and self.attempt.worth < MOST_STARS
        return [
            tag("p.label", self.question(), data_say=fresh, data_show=fresh),
            view.which_rules() if self.names_rules() else None,
            tag("p.small", words("quiz.tried", count=self.attempt.worth)) if tried_before else None,
            beside(
                self._board(move, answer) if move else self._situation(answer),
                self._rack(move) if move and asking else None,
                self._feedback(answer) if answer is not None else None,
                self._ways_to_answer() if asking else None,
                self._hints() if asking else self.onward(),
            ),
        ]

    def _situation(self, answer: str | None) -> Content:
        if answer is None and self.shown_hints == SOLUTION:
            answer = self.exercise.solutions()[0]
        return view_of(self.exercise, self.words).situation(answer)

    def _board(self, move: Move, answer: str | None) -> Html:
        board = move.board
        verdict = board.judge(answer, move.rules) if answer else None
        scene = Scene(board, frame=board.gaps, verdict=verdict)
        if self.asking:
            targets = [move.right_moves[0].placement.cell] if self.shown_hints >= WHERE else []
            scene = replace(scene, slots=board.gaps, targets=targets, trial=True)
        return table_top(scene, self.words)

    def _rack(self, move: Move) -> Html:
        tried = hand.next_rotation(move.board.judge(self.wrong, move.rules) if self.wrong else None)
        hinted = move.right_moves[0].placement.tile if self.attempt.hints == SOLUTION else None
        return rack(move.rack, self.words, tried=tried, hinted=hinted)

    def _ways_to_answer(self) -> Content:
        words, exercise = self.words, self.exercise
        offered = exercise.choices()
        choices = tag("div.choices", map(self._choice, offered)) if offered else None
        if not exercise.takes_number:
            return choices
        view, check, typed = (
            view_of(exercise, words),
            submit(words("quiz.check")),
            self.unread or "",
        )
        if view.signed:
            box = number_entry(view.entry_label(), "value", typed, words("typed.sign"), check)
        else:
            field = text_field(view.entry_label(), "value", typed, inputmode="numeric")
            box = tag("div.entry", field, check)
        unread = tag("p", words("quiz.unread" if view.signed else "adding.unread"))
        return [
            form("answer", box, about=exercise.id, fleeting=True),
            message(unread, tone="note") if self.unread is not None else None,
            choices,
        ]

    def _choice(self, answer: str) -> Html:
        label, look = view_of(self.exercise, self.words).choice(answer)
        return button(label, "choose", answer, look)

    def _feedback(self, answer: str) -> Html:
        words, exercise = self.words, self.exercise
        if answer in exercise.solutions():
            stars = self.attempt.worth if self.earns_stars and not self.one_try else None
            return feedback.right(exercise, answer, stars, words)
        if move := self.move:
            verdict = move.board.judge(answer, move.rules)
            if advice := hand.rotate_advice(move.board, verdict, words):
                working = view_of(exercise, words).working(answer)
                return message(working, advice, tone="note", show=True)
        return feedback.wrong(exercise, answer, words, last_try=self.one_try)

    def _hints(self) -> Content:
        if self.one_try:
            return None
        words, exercise, shown = self.words, self.exercise, self.shown_hints
        view = view_of(exercise, words)
        hints: list[Content] = [view.rules_to_go_by(), tag("p", view.where_to_look())]
        del hints[shown:]
        if shown == SOLUTION:
            diagnosed = self.wrong is not None and bool(exercise.diagnose(self.wrong))
            hints = [feedback.solution(exercise, words, explained=diagnosed)]
        asked_for = self.attempt.hints > 0 and self.wrong is None
        return [
            tag("div.message.note", hints, data_say=asked_for, data_show=asked_for)
            if hints
            else None,
            row(button(words(f"quiz.hint.{shown + 1}"), "hint")) if shown < SOLUTION else None,
        ]


@dataclass(kw_only=True)
class PresentableQuiz(Quiz):
    """A teacher can show its answers to a room. That counts as nobody's answer."""

    revealed: bool = transient(False)

    def on_reveal(self) -> None:
        self.attempt = self.attempt._replace(hints=0, answer=self.exercise.solutions()[0])
        self.revealed = True

    def slide_mark(self, steps: int) -> Html:
        return slide_mark(self.attempt.position, steps, concealed=self.asking)

    def _feedback(self, answer: str) -> Html:
        if not self.revealed:
            return super()._feedback(answer)
        exercise = self.exercise
        solution = feedback.solution(exercise, self.words, explained=bool(exercise.point))
        return message(solution, feedback.point(exercise), tone="good")
