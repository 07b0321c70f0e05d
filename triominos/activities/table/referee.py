"""Copy a corner of the real table, lay the tile in question, and get a ruling."""

from dataclasses import dataclass

from triominos.activities.core.actions import Action, pick_option, stale
from triominos.activities.table import referee_screen
from triominos.activities.table.referee_state import Mode, RefereeState
from triominos.documents.dispute import read_dispute
from triominos.engine.board import Board, fragment
from triominos.engine.errors import ImpossiblePosition
from triominos.engine.notation import read_cell
from triominos.engine.rules import Rules, on_sheet
from triominos.engine.tiles import Placement, as_placement
from triominos.engine.verdict import Fault
from triominos.views.markup import Content
from triominos.views.rules import ruling

NO_SUCH_TILE = (Fault.MIRRORED, Fault.DUPLICATE)


@dataclass
class Referee(RefereeState):
    def view(self) -> Content:
        return referee_screen.view(self)

    def perform(self, action: Action) -> None:
        before = self.link
        super().perform(action)
        if self.link != before:
            self.effects["link"] = self.link

    def _finish(self, what: str, **facts: str) -> None:
        """A step after which no place is waiting for an answer."""
        self.tapped, self.corners = None, []
        self.name_step(f"referee.did.{what}", **facts)

    def _judge_under(self, rules: Rules) -> None:
        """Refused if a tile on the table is not in that box."""
        self.rules, self.copied = rules, fragment(self.copied, rules.tile_set)
        self.disputed = self.disputed and as_placement(self.disputed, rules.tile_set)
        self.tapped, self.corners = None, []

    def on_recall(self, text: str) -> None:
        super().on_recall(text)
        if not self.link and self.rules != self.ours:
            self._judge_under(self.ours)

    def _choose(self, rules: Rules) -> None:
        self._judge_under(rules)
        self._finish("rules")

    def on_sheet(self, name: str) -> None:
        self._choose(on_sheet(self.rules, name))

    def on_box(self, tile_set: str) -> None:
        self._choose(self.rules.changed(tile_set=tile_set))

    def on_adopt(self) -> None:
        self.make_ours(self.rules)

    def on_decline(self) -> None:
        self._judge_under(self.ours)
        self._finish("rules")

    def on_link(self, link: str) -> None:
        self.copied, self.disputed, self.rules = read_dispute(link, self.ours)
        self.mode, self.from_link = Mode.JUDGE if self.disputed else Mode.COPY, True
        self._finish("link")

    def on_mode(self, name: str) -> None:
        self.mode = Mode(pick_option(name, list(Mode)))
        self._finish("mode", mode=self.words(f"referee.mode.{self.mode}"))

    def on_clear(self) -> None:
        self.copied, self.disputed = Board(self.rules.tile_set), None
        self.mode, self.from_link = Mode.COPY, False
        self._finish("clear")

    def on_picture(self) -> None:
        svg = ruling.ruling_svg(self.dispute, self.words)
        self.effects["picture"] = {"name": "triominos.png", "svg": svg}

    # Entering a tile

    def on_tap(self, where: str) -> None:
        self.tapped, self.corners, self.just_tapped = read_cell(where), [], True
        self.name_step("referee.did.tap")
        if self.tapped_tile:
            if self.mode is Mode.JUDGE:
                self.on_judge()
        elif self.mode is Mode.JUDGE:
            self.on_differs()
        elif self.mode is Mode.COPY:
            self.corners = list(self.copied.needs(self.tapped))
            if self.entered and self.copied.judge(self.entered).fault in NO_SUCH_TILE:
                self.on_differs()

    def on_differs(self) -> None:
        """A tile that may not match its neighbours is judged, with no number taken for granted."""
        if not self.tapped or self.tapped_tile:
            raise stale()
        self.mode, self.corners, self.just_tapped = Mode.JUDGE, [None, None, None], True
        self.name_step("referee.did.tap")

    def on_number(self, number: int) -> None:
        if None not in self.corners:
            raise stale()
        self.corners[self.corners.index(None)] = pick_option(number, self.rules.tile_set.numbers)
        self.name_step("referee.did.number", number=number)
        if self.entered:
            self.on_confirm()

    def on_confirm(self) -> None:
        if not (placement := self.entered):
            raise stale()
        if self.mode is Mode.JUDGE:
            self._judge(placement)
        else:
            self._copy(placement)

    def _copy(self, placement: Placement) -> None:
        if (verdict := self.copied.judge(placement)).fault in NO_SUCH_TILE:
            raise ImpossiblePosition("miscopied", reason=verdict.reason)
        self.copied = fragment([*self.copied, placement], self.rules.tile_set)
        if self.disputed and self.disputed.cell == placement.cell:
            self.disputed = None
        self._finish("copy", tile=str(placement.tile))

    def _judge(self, placement: Placement) -> None:
        self.disputed, self.mode = placement, Mode.JUDGE
        self._finish("judge", tile=str(placement.tile))

    # A tile that has been copied

    def _chosen(self) -> Placement:
        if not self.tapped_tile:
            raise stale()
        return self.tapped_tile

    def on_judge(self) -> None:
        self._judge(self._chosen())

    def on_remove(self) -> None:
        removed = self._chosen()
        self.copied = self.without(removed)
        if self.disputed == removed:
            self.disputed = None
        self._finish("remove", tile=str(removed.tile))
