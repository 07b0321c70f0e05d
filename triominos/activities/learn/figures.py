"""The boards of the bridge and hexagon lessons. Each is small enough to be prepared whole."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from triominos.activities.core import hand
from triominos.activities.core.actions import Action, pick_option
from triominos.activities.core.base import Activity, remembered, transient
from triominos.activities.core.layout import beside
from triominos.activities.core.slides import slide_actions, slide_mark
from triominos.activities.learn.pictures import Still
from triominos.activities.learn.try_board import read_board, read_cells
from triominos.engine.board import Board, as_board
from triominos.engine.figures import HEXAGONS, Figure, shared_sides
from triominos.engine.grid import Cell, points_of
from triominos.engine.rules import RulesLike, as_rules
from triominos.engine.tiles import Tile, as_tiles
from triominos.engine.verdict import Fault, Verdict
from triominos.views.board import marks
from triominos.views.board.rack import rack
from triominos.views.board.scene import Scene, close_up, table_top
from triominos.views.controls import button, message, row
from triominos.views.markup import Content, Html, tag
from triominos.views.rules.assumptions import SETTINGS_OF, scoring_at
from triominos.views.text.sums import headline, verdict_message, verdict_sum
from triominos.words import Words

# A board, and one more tile on it.
Case = tuple[str, str]

ANSWERS = ("yes", "no")
REVEALED = "revealed"  # in place of an answer
COUNTS_AS = {"bridge": (Figure.BRIDGE,), "hexagon": HEXAGONS}


def _judged(case: Case, rules: RulesLike) -> Verdict:
    board, place = case
    return read_board(board, as_rules(rules)).judge(place, rules)


def _reason(subject: str, verdict: Verdict, words: Words) -> str:
    if verdict.fault:
        return words(f"lesson.is.refused.{verdict.fault}")
    return words(f"lesson.is.{subject}.{verdict.figure}")


def _explained(subject: str, verdict: Verdict) -> Scene:
    """The verdict, and for a tile that fits but falls short, the place where it does."""
    board = as_board(verdict.board)
    cell, short = verdict.placement.cell, None
    if verdict.legal and subject == "hexagon" and verdict.figure not in HEXAGONS:
        fullest = max(
            range(3), key=lambda corner: len(marks.tiles_round(cell, corner, board.cells))
        )
        short = marks.count(cell, fullest, board.cells)
    elif board and verdict.legal and verdict.figure is Figure.NONE:
        short = marks.missed(points_of(cell)[shared_sides(cell, board.cells)[0]])
    return Scene(board, verdict=verdict, overlay=tag("g.marks", short))


@dataclass
class CloseIt(Activity):
    """One place, and a few tiles to try on it."""

    needs_runtime: ClassVar[bool] = False

    board: str
    rack: str
    marked: str = ""
    rules: str | dict[str, Any] = "goliath"

    # Nothing is remembered: each try starts from the same board.
    tried: Verdict | None = transient(None)

    def assumed_settings(self) -> list[str]:
        return scoring_at(self.position, read_cells(self.marked) or self.position.gaps)

    @property
    def position(self) -> Board:
        return read_board(self.board, as_rules(self.rules))

    @property
    def tiles(self) -> list[Tile]:
        return as_tiles(self.rack, self.position.tile_set)

    @property
    def targets(self) -> list[Cell]:
        """None, if a reader has changed the board and the marked place is no longer beside it."""
        return [cell for cell in read_cells(self.marked) if cell in self.position.gaps]

    @property
    def places(self) -> list[Cell]:
        return self.targets or self.position.gaps

    @property
    def solution(self) -> Verdict | None:
        board, places = self.position, self.places
        fits = (fit for fit in board.placements(self.rack) if fit.cell in places)
        fitting = (board.judge(fit, self.rules) for fit in fits)
        return max(fitting, key=lambda verdict: verdict.points, default=None)

    def on_lay(self, lay: str) -> None:
        self.tried = hand.attempt(self.position, lay, as_rules(self.rules))
        pick_option(self.tried.placement.cell, self.places)
        pick_option(self.tried.placement.tile, self.tiles)

    def on_reset(self) -> None:
        self.tried = None

    def on_slide(self) -> None:
        self.on_reset()

    def on_reveal(self) -> None:
        self.tried = self.solution

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return [*available, Action("reset"), Action("reveal"), *slide_actions(1)]

    def view(self) -> Content:
        words, board, tried = self.words, self.position, self.tried
        if tried and tried.legal:
            scene = Scene(board, verdict=tried, moving=True)
            held = tag("div.rack", button(words("board.reset"), "reset", data_focus=True))
            said = verdict_message(tried, words)
        else:
            scene = Scene(board, self.places, self.targets, tried, moving=bool(tried))
            held = rack(self.tiles, words, tried=hand.next_rotation(tried))
            said = message(
                tag("p", words("board.prompt_target" if self.targets else "board.prompt"))
            )
            if tried:
                said = verdict_message(tried, words, hand.rotate_advice(board, tried, words))
        mark = slide_mark(0, 1, concealed=bool(self.solution) and not (tried and tried.legal))
        return beside(table_top(scene, words), held, said), mark


@dataclass
class LookAlikes(Still):
    """Close-ups side by side. The engine says which is the `subject`, and why the rest are not."""

    subject: str
    cases: list[Case]
    rules: str | dict[str, Any] = "goliath"

    def assumed_settings(self) -> list[str]:
        mirrored = any(_judged(case, self.rules).fault is Fault.MIRRORED for case in self.cases)
        return ["tile_set"] if mirrored else []

    def view(self) -> Content:
        return tag("div.look-alikes", map(self._specimen, self.cases))

    def _specimen(self, case: Case) -> Html:
        words, verdict = self.words, _judged(case, self.rules)
        real = verdict.figure in COUNTS_AS[self.subject]
        name = f"figure.{verdict.figure}" if real else f"lesson.not_a.{self.subject}"
        title = words(name if verdict.legal else "lesson.not_allowed")
        return tag(
            "div.met" if real else "div.unmet",
            close_up(_explained(self.subject, verdict), verdict.placement.cell, words),
            tag(
                "div",
                headline("✓" if real else "✕", title),
                tag("p", _reason(self.subject, verdict, words)),
                data_answer=True,
            ),
        )


@dataclass
class IsItOne(Activity):
    """Quick questions, yes or no: does this tile close the `subject`?"""

    needs_runtime: ClassVar[bool] = False

    subject: str
    cases: list[Case]
    rules: str | dict[str, Any] = "goliath"

    index: int = remembered(0)
    answer: str = remembered("")

    def assumed_settings(self) -> list[str]:
        return ["one_point_tiles", "two_sides", *SETTINGS_OF[self.subject]]

    def on_answer(self, answer: str) -> None:
        self.answer = pick_option(answer, ANSWERS)

    def on_ask(self, index: int) -> None:
        self.index, self.answer = pick_option(index, range(len(self.cases))), ""

    def on_slide(self, index: int) -> None:
        self.on_ask(index)

    def on_reveal(self) -> None:
        self.answer = REVEALED

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return [*available, Action("reveal"), *slide_actions(len(self.cases))]

    def view(self) -> Content:
        words, verdict = self.words, _judged(self.cases[self.index], self.rules)
        if self.answer:
            scene = replace(_explained(self.subject, verdict), moving=True)
            below = self._result(verdict)
        else:
            scene = Scene(as_board(verdict.board), asked=verdict.placement)
            below = row(button(words(f"lesson.{said}"), "answer", said) for said in ANSWERS)
        asked = words(f"lesson.ask.{self.subject}", number=self.index + 1, count=len(self.cases))
        question = tag("p.label", asked, data_say=not self.answer)
        mark = slide_mark(self.index, len(self.cases), concealed=not self.answer)
        return question, beside(table_top(scene, words), tag("div.result", below)), mark

    def _result(self, verdict: Verdict) -> Content:
        words = self.words
        truth = "yes" if verdict.figure in COUNTS_AS[self.subject] else "no"
        right = self.answer in (truth, REVEALED)
        told = {truth: "right", REVEALED: truth}.get(self.answer, f"wrong.{truth}")
        said = message(
            headline("✓" if right else "✕", words(f"lesson.{told}")),
            tag("p", _reason(self.subject, verdict, words)),
            tag("p.sum", verdict_sum(verdict, words)) if verdict.legal else None,
            tone="good" if right else "bad",
        )
        if self.index + 1 < len(self.cases):
            return said, button(words("start.next"), "ask", self.index + 1, "main", data_focus=True)
        return said, button(words("board.reset"), "ask", 0, data_focus=True)
