"""A position for the referee, and its link. docs/formats.md has the fields."""

from typing import NamedTuple

from triominos.documents.links import (
    RULES_FIELDS,
    read_link,
    rules_for_link,
    rules_in_link,
    write_link,
)
from triominos.engine.board import Board, fragment
from triominos.engine.errors import FormatError, TriominosError
from triominos.engine.rules import Rules
from triominos.engine.tiles import Placement
from triominos.engine.verdict import Verdict


class Dispute(NamedTuple):
    board: Board  # without the tile in question
    placement: Placement | None
    rules: Rules

    @property
    def verdict(self) -> Verdict | None:
        return self.board.judge(self.placement, self.rules) if self.placement else None


def write_dispute(dispute: Dispute) -> str:
    board, placement, rules = dispute
    return write_link({"board": str(board), "place": placement, **rules_for_link(rules)})


def read_dispute(link: str, usual_rules: Rules) -> Dispute:
    fields = read_link(link, ("board", "place", *RULES_FIELDS))
    try:
        rules = rules_in_link(fields, usual_rules)
        placement = Placement.parse(fields["place"], rules) if "place" in fields else None
        return Dispute(fragment(fields.get("board", ""), rules.tile_set), placement, rules)
    except TriominosError as error:
        raise FormatError("link_holds", reason=error.phrase) from error
