"""Questions about a marked gap."""

from typing import TypeVar

from triominos.engine.tiles import Tile
from triominos.engine.verdict import Verdict
from triominos.teaching.exercises.kinds.base import FITS, NO_FIT
from triominos.teaching.exercises.kinds.gaps import FillGap, Gap, StillOpen
from triominos.views.board.drawing import loose_tile
from triominos.views.board.gaps import gap_lines
from triominos.views.board.rack import tile_row
from triominos.views.board.scene import Scene, figure
from triominos.views.exercises.kinds.base import View, verdict_working
from triominos.views.markup import Content, tag

G = TypeVar("G", bound=Gap)


class GapView(View[G]):
    def situation(self, answer: str | None = None) -> Content:
        verdict = None if answer is None else self.verdict_on(answer)
        scene = Scene(self.exercise.board, targets=[self.exercise.gap], verdict=verdict)
        return figure(scene, self.words)

    def working(self, answer: str) -> Content:
        return gap_lines(self.exercise.board, self.exercise.gap, self.words)


class FillGapView(GapView[FillGap]):
    def label(self, answer: str) -> str:
        return self.words("answer.no_tile") if answer == NO_FIT else answer

    def choice(self, answer: str) -> tuple[Content, str]:
        if answer == NO_FIT:
            return super().choice(answer)
        name = tag("span.unseen", self.words("board.tile", tile=answer))
        return [loose_tile(Tile.parse(answer)), name], "with-tile"

    def tiles(self) -> Content:
        return tile_row(self.exercise.tiles, self.words)

    def verdict_on(self, answer: str) -> Verdict | None:
        return None if answer == NO_FIT else self.exercise.verdict_on(Tile.parse(answer))

    def working(self, answer: str) -> Content:
        verdict = self.verdict_on(answer)
        return verdict_working(verdict, self.words) if verdict else super().working(answer)


class StillOpenView(GapView[StillOpen]):
    def label(self, answer: str) -> str:
        return self.words(f"answer.open.{answer}")

    def explanation(self, answer: str) -> None:
        return None

    def verdict_on(self, answer: str) -> Verdict | None:
        verdict = self.exercise.verdict
        return verdict if answer == FITS and verdict.legal else None
