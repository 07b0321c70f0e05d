"""What the referee remembers between taps. Undo reverses every part of it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from triominos.activities.core.base import Codec, remembered, transient
from triominos.activities.core.under_rules import RULES, UnderRules
from triominos.activities.core.undo import Undoable
from triominos.boundary import Wants
from triominos.documents.dispute import Dispute, write_dispute
from triominos.engine.board import Board, fragment
from triominos.engine.grid import Cell
from triominos.engine.rules import GOLIATH, Rules
from triominos.engine.tiles import Placement, TileSet, as_placement


class Mode(StrEnum):
    """What a tap on the table does."""

    COPY = "copy"
    JUDGE = "judge"
    GAP = "gap"


BOARD = Codec(lambda kept: fragment(kept[0], TileSet(kept[1])), lambda b: [str(b), b.tile_set])
PLACEMENT = Codec(
    lambda kept: as_placement(kept[0], TileSet.BOTH_WAYS if kept[1] else TileSet.ZERO_TO_SIX),
    lambda placement: [str(placement), placement.tile.is_twin],
)


@dataclass
class RefereeState(Undoable, UnderRules):
    is_tool: ClassVar[bool] = True
    wants: ClassVar[Wants] = {"link": True, "rules": True}

    copied: Board = remembered(Board(), BOARD, undoable=True)
    disputed: Placement | None = remembered(None, PLACEMENT, undoable=True)
    rules: Rules = remembered(GOLIATH, RULES, undoable=True)
    mode: Mode = remembered(Mode.COPY, Codec(Mode, str), undoable=True)
    from_link: bool = remembered(False, undoable=True)
    tapped: Cell | None = remembered(None, Codec(Cell._make, list), undoable=True)
    corners: list[int | None] = remembered([], undoable=True)  # of the tile being entered there
    just_tapped: bool = transient(False)

    def without(self, tile: Placement | None) -> Board:
        return fragment([laid for laid in self.copied if laid != tile], self.rules.tile_set)

    @property
    def dispute(self) -> Dispute:
        """The tile in question may have been copied with the others."""
        others = self.without(self.disputed)
        return Dispute(others, self.disputed, self.rules)

    @property
    def link(self) -> str:
        return write_dispute(self.dispute) if self.copied or self.disputed else ""

    @property
    def tapped_tile(self) -> Placement | None:
        return next((laid for laid in self.copied if laid.cell == self.tapped), None)

    @property
    def entered(self) -> Placement | None:
        """The tile being entered, once it has all three numbers."""
        match self.corners:
            case [int(a), int(b), int(c)] if self.tapped:
                return self.rules.tile_set.placement(self.tapped, (a, b, c))
        return None
