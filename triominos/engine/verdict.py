"""The answer to "may this tile lie here, and what does it earn?"."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from triominos.engine.errors import IllegalAction
from triominos.engine.figures import Figure
from triominos.engine.grid import corner_name
from triominos.engine.rules import GOLIATH, Rules
from triominos.engine.scoring import Score, total
from triominos.engine.tiles import Placement, TileSet
from triominos.words import Phrase


class Fault(StrEnum):
    """Why a tile may not lie there, in the order checked."""

    OCCUPIED = "occupied"
    MIRRORED = "mirrored"
    DUPLICATE = "duplicate"
    DETACHED = "detached"
    SIDE_MISMATCH = "side_mismatch"
    CORNER_MISMATCH = "corner_mismatch"


class Clash(NamedTuple):
    corner: int  # 0 is the apex, then clockwise
    shows: int
    meets: int


class Verdict(NamedTuple):
    """Whether a tile may lie there, and what it earns. In a notebook it draws itself.

    It has the `placement`, and its `figure` and `items` or else its `fault` and `clashes`.
    """

    placement: Placement
    fault: Fault | None = None
    figure: Figure = Figure.NONE
    items: Score = ()
    clashes: tuple[Clash, ...] = ()
    board: Iterable[Placement] = ()  # the `Board` that judged it, without this tile
    rules: Rules = GOLIATH

    @property
    def legal(self) -> bool:
        """Whether the tile may lie there. If not, `fault` says why."""
        return self.fault is None

    @property
    def points(self) -> int:
        """The sum of the `items`: the tile and any bonus."""
        return total(self.items)

    @property
    def reason(self) -> Phrase | None:
        """The broken rule and the corner that breaks it."""
        if self.fault is None:
            return None
        facts: dict[str, object] = {"tile": self.placement.tile}
        if self.clashes:
            corner, shows, meets = self.clashes[0]
            name = Phrase(f"corner.{corner_name(self.placement.cell, corner)}")
            facts |= {"corner": name, "shows": shows, "meets": meets}
        if self.fault is Fault.MIRRORED and self.placement.tile in TileSet.BOTH_WAYS.tiles:
            return Phrase("fault.twin", reason=Phrase("fault.mirrored", **facts))
        return Phrase(f"fault.{self.fault}", **facts)

    def __repr__(self) -> str:
        outcome = self.fault or f"{self.figure}, {self.points} points"
        return f"<Verdict {self.placement}: {outcome}>"


class IllegalPlacement(IllegalAction):
    """A tile that may not lie there; `verdict` says why."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__("placement", tile=verdict.placement.tile, reason=verdict.reason)
        self.verdict = verdict


def nearest(verdicts: Iterable[Verdict]) -> Verdict:
    """Of several ways to lay a tile, the one that comes closest to fitting."""
    return min(verdicts, key=lambda v: (len(v.clashes), v.fault is Fault.SIDE_MISMATCH))
