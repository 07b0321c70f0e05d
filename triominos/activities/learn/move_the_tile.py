"""A figure's definition as a picture: move one blank tile about, and see what holds where."""

from dataclasses import dataclass
from functools import cached_property
from textwrap import dedent
from typing import ClassVar

from triominos.activities.core.actions import Action, pick_option
from triominos.activities.core.base import Activity, remembered, transient
from triominos.activities.core.layout import beside
from triominos.engine.figures import HEXAGONS, Figure, figure_at, hexagon_centres, shared_sides
from triominos.engine.grid import Cell, Point, cells_round, corner_name, points_of
from triominos.engine.notation import read_cell
from triominos.engine.rules import GOLIATH
from triominos.views.board import describe, drawing, marks
from triominos.views.board.scene import gap, shape_top
from triominos.views.controls import message
from triominos.views.markup import Content, Html, tag
from triominos.views.text.sums import headline

TILE, PLACE, FIRST_PLACE = "#", "?", "*"


@dataclass
class MoveTheTile(Activity):
    """`shape` has a character for each cell: # a tile, ? a place, * the place it starts on."""

    needs_runtime: ClassVar[bool] = False  # every answer is prepared

    shape: str

    moved_to: str = remembered("")
    came_from: Cell | None = transient(None)

    def cells(self, kinds: str) -> list[Cell]:
        rows = dedent(self.shape).strip("\n").splitlines()
        return [
            Cell(row, col)
            for row, text in enumerate(rows)
            for col, kind in enumerate(text)
            if kind in kinds
        ]

    @cached_property
    def taken(self) -> list[Cell]:
        return self.cells(TILE)

    @cached_property
    def touched(self) -> set[Point]:
        return {point for cell in self.taken for point in points_of(cell)}

    @property
    def cell(self) -> Cell:
        return read_cell(self.moved_to) if self.moved_to else self.cells(FIRST_PLACE)[0]

    @property
    def figure(self) -> Figure:
        return figure_at(self.cell, self.taken, self.touched)

    def on_move(self, cell: str) -> None:
        place = pick_option(read_cell(cell), self.cells(PLACE + FIRST_PLACE))
        self.came_from, self.moved_to = self.cell, str(place)

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return available

    def looks(self) -> dict[Cell, str]:
        """The tiles that light up."""
        raise NotImplementedError

    def marked(self) -> Content:
        raise NotImplementedError

    def findings(self) -> Html:
        raise NotImplementedError

    def view(self) -> Content:
        words, places, looks = self.words, self.cells(PLACE + FIRST_PLACE), self.looks()
        drawn = [
            (gap(cell, describe.place(cell, words), False, True, "move") for cell in places),
            (drawing.blank_tile(cell, looks.get(cell, "")) for cell in self.taken),
            drawing.blank_tile(
                self.cell, f"slid.{looks.get(self.cell, 'asked')}", style=self._slide()
            ),
            tag("g.marks", self.marked(), aria_hidden="true"),
        ]
        box = drawing.bounds([*self.taken, *places], margin=14)
        label = words("lesson.move_it", place=describe.place(self.cell, words))
        top = shape_top(box, drawn, label, moving=self.came_from is not None)
        return tag("div.snug", beside(top, self.findings()))

    def _slide(self) -> str | None:
        if self.came_from is None:
            return None
        (x0, y0), (x1, y1) = drawing.middle(self.came_from), drawing.middle(self.cell)
        angle = 0 if self.came_from.points_up == self.cell.points_up else -60
        return f"--tri-from:{x0 - x1:.0f}px {y0 - y1:.0f}px;--tri-from-angle:{angle}deg"

    def _bonus(self) -> Html:
        name, points = self.words(f"figure.{self.figure}"), GOLIATH.bonus(self.figure)
        return headline("✓", self.words("lesson.bonus", figure=name, points=points))


@dataclass
class BridgeTest(MoveTheTile):
    assumes: ClassVar[tuple[str, ...]] = ("bridge",)

    def tips(self) -> list[Point]:
        """The corner opposite the shared side. With no side shared, any corner could be."""
        corners = shared_sides(self.cell, self.taken)[:1] or range(3)
        return [points_of(self.cell)[corner] for corner in corners]

    def conditions(self) -> dict[str, bool]:
        shared = shared_sides(self.cell, self.taken)
        touches = not self.touched.isdisjoint(self.tips())
        return dict(zip(marks.BRIDGE_MARKS, (bool(shared), touches, len(shared) < 2), strict=True))

    def looks(self) -> dict[Cell, str]:
        return {self.cell: "in-bridge"} if self.figure is Figure.BRIDGE else {}

    def marked(self) -> Content:
        touching = [marks.touch(tip) for tip in self.tips() if tip in self.touched]
        return marks.sides(self.cell, self.taken), touching or marks.missed(self.tips()[0])

    def findings(self) -> Html:
        words, bridge = self.words, self.figure is Figure.BRIDGE
        conditions = (
            tag(
                "li.met" if met else "li.unmet",
                tag("span.badge", "✓" if met else "✕", aria_hidden="true"),
                tag("span", words(f"lesson.condition.{mark}")),
                tag("span.unseen", words("lesson.yes" if met else "lesson.no")),
                marks.key(mark),
            )
            for mark, met in self.conditions().items()
        )
        outcome = self._bonus() if bridge else headline("✕", words("lesson.not_a.bridge"))
        return message(tag("ul.findings", conditions), outcome, tone="good" if bridge else "bad")


@dataclass
class HexagonCount(MoveTheTile):
    assumes: ClassVar[tuple[str, ...]] = ("hexagon", "double_hexagon", "triple_hexagon")

    def counts(self) -> list[int]:
        return [len(marks.tiles_round(self.cell, corner, self.taken)) for corner in range(3)]

    @property
    def centres(self) -> list[Point]:
        return hexagon_centres(self.cell, self.taken)

    def looks(self) -> dict[Cell, str]:
        rings = (cell for centre in self.centres for cell in cells_round(centre))
        return {cell: "in-hexagon" for cell in rings if cell != self.cell}

    def marked(self) -> Content:
        counts = (marks.count(self.cell, corner, self.taken, blank=True) for corner in range(3))
        return map(marks.rim, self.centres), counts

    def findings(self) -> Html:
        words, closed = self.words, self.figure in HEXAGONS
        counts = (
            tag(
                f"li.corner-{corner}",
                tag("span.badge", self.counts()[corner]),
                tag("span", words(f"lesson.round.{corner_name(self.cell, corner)}")),
                tag("b", "✓", aria_hidden="true") if point in self.centres else None,
            )
            for corner, point in enumerate(points_of(self.cell))
        )
        outcome = self._bonus() if closed else headline("✕", words("lesson.not_a.hexagon"))
        return message(tag("ul.findings", counts), outcome, tone="good" if closed else "bad")
