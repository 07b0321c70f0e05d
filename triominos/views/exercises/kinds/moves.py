"""Questions that are answered by laying a tile from a rack."""

from typing import TypeVar

from triominos.engine.tiles import Placement
from triominos.engine.verdict import Verdict
from triominos.teaching.exercises.kinds.moves import Best, Move, ThinkAhead
from triominos.views.board.rack import tile_row
from triominos.views.board.scene import Scene, figure
from triominos.views.exercises.kinds.base import View, verdict_working
from triominos.views.markup import Content, tag
from triominos.views.text.sums import verdict_sum

M = TypeVar("M", bound=Move)


class MoveView(View[M]):
    works_wrong_answers = True

    def question_on_paper(self) -> str:
        return self.words(f"worksheet.{self.exercise.kind}")

    def label(self, answer: str) -> str:
        return self.words("board.tile", tile=Placement.parse(answer).tile)

    def tiles(self) -> Content:
        return tile_row(self.exercise.rack, self.words)

    def verdict_on(self, answer: str) -> Verdict:
        return self.exercise.board.judge(answer, self.exercise.rules)

    def situation(self, answer: str | None = None) -> Content:
        verdict = None if answer is None else self.verdict_on(answer)
        return figure(Scene(self.exercise.board, verdict=verdict), self.words)

    def answer_picture(self) -> Content:
        first, *others = self.exercise.solutions()
        return self.situation(first), tag("p", self.words("worksheet.equal")) if others else None


class BestView(MoveView[Best]):
    def working(self, answer: str) -> Content:
        return verdict_working(self.verdict_on(answer), self.words)


class ThinkAheadView(MoveView[ThinkAhead]):
    def working(self, answer: str) -> Content:
        """The richest figure that can come of a move, played out on the board."""
        words, exercise, move = self.words, self.exercise, self.verdict_on(answer)
        if not move.legal:
            return verdict_working(move, words)
        found = exercise.follow_ups(move.placement)
        if not found:
            return tag("p", words(f"follow_up.{exercise.kind}.nothing"))
        best, key = found[0], f"follow_up.{exercise.kind}.figure"
        said = words(key, tile=best.placement.tile, sum=verdict_sum(best, words))
        played = Scene(exercise.board.place(move.placement), verdict=best, moving=True)
        return tag("p", said), tag("div.moving", figure(played, words))
