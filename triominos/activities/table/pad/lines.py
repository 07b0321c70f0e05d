"""Names for the pad's written lines, by which a tap finds one to correct."""

from typing import NamedTuple

from triominos.activities.core.actions import pick_option
from triominos.engine.pad.game import Pad


class LineId(NamedTuple):
    round: int
    number: int | None  # None for the round's ending

    def __str__(self) -> str:
        return f"{self.round} {'end' if self.number is None else self.number}"


def _lines_of(pad: Pad, index: int) -> list[LineId]:
    """A finished round has a line for its ending even if that was struck out, to write it again."""
    found = [LineId(index, number) for number in range(len(pad.rounds[index].every_line))]
    return [*found, LineId(index, None)] if pad.scored[index].tally.end else found


def find_line(pad: Pad, name: str) -> LineId:
    known = {str(line): line for index in range(len(pad.rounds)) for line in _lines_of(pad, index)}
    return known[pick_option(name, list(known))]
