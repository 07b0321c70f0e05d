"""Copy a corner of the real table, lay the tile in question, and get a ruling."""

from dataclasses import dataclass
from typing import Any, ClassVar

from triominos.activities.core.base import passing, remembered
from triominos.activities.core.layout import beside
from triominos.activities.core.under_rules import UnderRules
from triominos.documents.links import read_link, write_link
from triominos.engine.board import Board, fragment
from triominos.engine.errors import FormatError, ImpossiblePosition, TriominosError
from triominos.engine.grid import Cell, corner_name, touching
from triominos.engine.notation import read_cell
from triominos.engine.rules import Rules, as_rules
from triominos.engine.tiles import NUMBERS, Placement, spaced
from triominos.engine.verdict import Verdict
from triominos.views import drawing, ruling
from triominos.views.controls import button, chips, local_button, message, row, select
from triominos.views.gaps import gap_lines
from triominos.views.markup import Content, Html, tag
from triominos.views.rulebook import rule_set_names
from triominos.views.scene import Scene, table_top

COPY, JUDGE, GAP = "copy", "judge", "gap"
BLANK_SHEET = [Cell(row, col) for row in range(-2, 2) for col in range(-4, 5)]


def referee_link(board: Board, place: Placement | None, rules: Rules) -> str:
    return write_link({"board": spaced(board), "place": place, "rules": rules.name})


@dataclass
class Referee(UnderRules):
    wants: ClassVar[dict[str, Any]] = {"link": True, "rules": True}

    tiles: list[str] = remembered([])
    place: str = remembered("")
    mode: str = remembered(COPY)
    cell: str = remembered("")  # the one last tapped, while it needs attention
    corners: list[int | None] = remembered([])  # of the tile being entered there
    sheet: bool = remembered(True)  # whether the blank sheet is shown round the tiles
    begun: bool = passing(False)

    @property
    def board(self) -> Board:
        return fragment(self.tiles)

    @property
    def verdict(self) -> Verdict | None:
        return self.board.judge(self.place, self.rules) if self.place else None

    def _changed(self) -> None:
        self.cell, self.corners = "", []
        place = Placement.parse(self.place) if self.place else None
        link = referee_link(self.board, place, as_rules(self.rules))
        self.effects["link"] = link if self.tiles or place else ""

    def on_rules(self, name: str) -> None:
        self.choose_rules(as_rules(name).name)
        self._changed()

    def on_link(self, link: str) -> None:
        fields = read_link(link, ("board", "place", "rules"))
        try:
            self.tiles = [str(placement) for placement in fragment(fields.get("board", ""))]
            self.place = str(Placement.parse(fields["place"])) if "place" in fields else ""
            self.rules = as_rules(fields.get("rules", self.rules)).name
        except TriominosError as error:
            raise FormatError("link_holds", reason=error.phrase) from error
        self.mode, self.sheet = JUDGE if self.place else COPY, not self.tiles
        self.cell, self.corners = "", []

    def on_mode(self, mode: str) -> None:
        self.mode, self.cell, self.corners = mode, "", []

    def on_tap(self, where: str) -> None:
        cell, board = read_cell(where), self.board
        self.cell, self.corners, self.begun = where, [], True
        if cell not in board.cells and self.mode != GAP:
            # The tile in question may be wrong anywhere, so none of its numbers is assumed.
            self.corners = list(board.needs(cell)) if self.mode == COPY else [None] * 3
            self._lay_if_whole()

    def on_number(self, number: str) -> None:
        if None in self.corners:
            self.corners[self.corners.index(None)] = int(number)
            self._lay_if_whole()

    def _lay_if_whole(self) -> None:
        a, b, c = self.corners
        if a is None or b is None or c is None:
            return
        placement = Placement(read_cell(self.cell), (a, b, c))
        if self.mode == JUDGE:
            self.place = str(placement)
        elif (verdict := self.board.judge(placement)).fault in ("mirrored", "duplicate"):
            raise ImpossiblePosition("miscopied", reason=verdict.reason)
        else:
            self.tiles.append(str(placement))
            if self.place.startswith(f"{self.cell}:"):
                self.place = ""
        self._changed()

    def on_remove(self, _: str) -> None:
        self.tiles = [tile for tile in self.tiles if not tile.startswith(f"{self.cell}:")]
        self._changed()

    def on_undo(self, _: str) -> None:
        if not self.cell and self.place and self.mode == JUDGE:
            self.place = ""
        elif not self.cell:
            self.tiles = self.tiles[:-1]
        self._changed()

    def on_clear(self, _: str) -> None:
        self.tiles, self.place, self.mode, self.sheet = [], "", COPY, True
        self._changed()

    def on_picture(self, _: str) -> None:
        svg = ruling.picture(self.board, self.verdict, as_rules(self.rules), self.words)
        self.effects["picture"] = {"name": "triominos.png", "svg": svg}

    def _scene(self) -> Scene:
        board, cell = self.board, read_cell(self.cell) if self.cell else None
        near = {other for laid in board.cells for other in touching(laid)}
        overlay = None
        if cell and self.corners:
            overlay = ruling.half_entered(cell, self.corners)
        elif cell in board.cells and cell:
            overlay = drawing.at(
                drawing.middle(cell), tag("path.mark.cursor", d=drawing.outline(cell.points_up))
            )
        return Scene(
            board,
            slots=sorted(near.union(BLANK_SHEET * (self.sheet or not board))),
            targets=[cell] if cell and self.mode == GAP else [],
            verdict=self.verdict if self.mode == JUDGE and not cell else None,
            tap="tap",
            overlay=overlay,
            trial=True,
        )

    def _panel(self) -> Content:
        words, board = self.words, self.board
        if not self.cell:
            if self.mode == JUDGE and (verdict := self.verdict):
                return ruling.ruling(board, verdict, as_rules(self.rules), words)
            return message(tag("p", words(f"referee.help.{self.mode}")))
        cell = read_cell(self.cell)
        if cell in board.cells:
            return row(button(words("referee.remove"), "remove", data_focus=True))
        return (
            self._keys(cell) if self.corners else message(gap_lines(board, cell, words), show=True)
        )

    def _keys(self, cell: Cell) -> Html:
        corner = self.words(f"corner.{corner_name(cell, self.corners.index(None))}")
        keys = (button(n, "number", n, data_focus=self.begun and not n) for n in NUMBERS)
        asking = tag("p.label", self.words("referee.number", corner=corner), data_say=True)
        return tag("div.stack", asking, tag("div.numbers-pad.six-keys", keys), data_show=True)

    def view(self) -> Content:
        words, empty = self.words, not (self.tiles or self.place or self.cell)
        modes = {mode: words(f"referee.mode.{mode}") for mode in (COPY, JUDGE, GAP)}
        focus = read_cell(self.cell) if self.cell else None
        return [
            chips(words("referee.modes"), "mode", modes, self.mode),
            beside(
                table_top(self._scene(), words, focus),
                self._panel(),
                row(
                    button(words("board.undo"), "undo", disabled=empty),
                    button(
                        words("referee.clear"),
                        "clear",
                        disabled=empty,
                        data_confirm=words("referee.sure"),
                    ),
                ),
                select(words("rule_set.label"), rule_set_names(words), self.rules, data_do="rules"),
                row(
                    local_button(words("referee.share"), "copy-link", disabled=empty),
                    button(words("referee.picture"), "picture", disabled=empty),
                ),
            ),
        ]
