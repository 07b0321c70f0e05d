"""A position on its way to becoming a question, and its link. docs/formats.md has the fields."""

from collections.abc import Sequence
from typing import NamedTuple

from triominos.documents.dispute import Dispute, read_dispute
from triominos.documents.links import RULES_FIELDS, read_link, rules_for_link, write_link
from triominos.engine.rules import GOLIATH
from triominos.engine.tiles import Tile, as_tiles, spaced

_DISPUTE_FIELDS = ("board", "place", *RULES_FIELDS)


class Position(NamedTuple):
    dispute: Dispute
    rack: Sequence[Tile] = ()


def is_position(link: str) -> bool:
    """Told by its start, so that a damaged one is known too."""
    return link.startswith(("board", "place", "rack"))


def write_position(position: Position) -> str:
    (board, placement, rules), rack = position
    tiles = {"board": str(board), "place": placement, "rack": spaced(rack)}
    return write_link(tiles | rules_for_link(rules))


def read_position(link: str) -> Position:
    fields = read_link(link, ("rack", *_DISPUTE_FIELDS))
    rack = fields.pop("rack", "")
    dispute = read_dispute(write_link(fields), GOLIATH)
    return Position(dispute, as_tiles(rack, dispute.rules.tile_set))
