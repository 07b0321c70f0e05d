"""Questions that are answered by laying a tile from a rack."""

from typing import TypeVar

from triominos.engine.grid import Cell
from triominos.engine.tiles import Placement, Tile
from triominos.engine.verdict import Verdict
from triominos.teaching.exercises.kinds.moves import Best, Move, ThinkAhead
from triominos.views.board.drawing import laid_tile
from triominos.views.board.rack import tile_row
from triominos.views.board.scene import Scene, figure
from triominos.views.exercises.kinds.base import View, verdict_working
from triominos.views.markup import Content, Html, tag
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
        """A board for each right tile, with that tile in every place where it is right."""
        places: dict[Tile, dict[Cell, Placement]] = {}
        for move in self.exercise.right_moves:
            places.setdefault(move.placement.tile, {})[move.placement.cell] = move.placement
        return tag("div.places", (self._places(tile, laid) for tile, laid in places.items()))

    def _places(self, tile: Tile, laid: dict[Cell, Placement]) -> Html:
        outlined = [laid_tile(placement, "asked") for placement in laid.values()]
        scene = Scene(self.exercise.board, frame=list(laid), overlay=outlined)
        where = self.words("answer.places", tile=tile, count=len(laid))
        return tag("div", figure(scene, self.words), tag("p.small", where))


class BestView(MoveView[Best]):
    def working(self, answer: str) -> Content:
        return verdict_working(self.verdict_on(answer), self.words)


class ThinkAheadView(MoveView[ThinkAhead]):
    def explanation(self, answer: str) -> None:
        return None

    def working(self, answer: str) -> Content:
        """The richest figure that can come of a move, played out on the board."""
        words, exercise, move = self.words, self.exercise, self.verdict_on(answer)
        if not move.legal:
            return verdict_working(move, words)
        found = exercise.follow_ups(move.placement)
        if not found:
            return tag("p", words(f"follow_up.{exercise.kind}.nothing"))
        best, key = found[0], f"follow_up.{exercise.kind}.figure"
        said = words(
            key, first=move.placement.tile, tile=best.placement.tile, sum=verdict_sum(best, words)
        )
        played = Scene(exercise.board.place(move.placement), verdict=best, moving=True)
        return tag("p", said), tag("div.moving", figure(played, words))
