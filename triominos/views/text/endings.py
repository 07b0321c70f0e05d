"""The racks at the end of a round, and what they come to."""

from collections.abc import Sequence

from triominos.engine.rules import Rules
from triominos.engine.scoring import Score, settle
from triominos.engine.tiles import Tile, rack_value
from triominos.views.board.rack import tile_row
from triominos.views.markup import Html, tag
from triominos.views.text.names import about
from triominos.views.text.sums import worked_sum
from triominos.words import Words

Racks = Sequence[Sequence[Tile]]


def end_scores(racks: Racks, rules: Rules, first_out: int | None = None) -> tuple[Score, ...]:
    values, sizes = [rack_value(rack) for rack in racks], [len(rack) for rack in racks]
    return settle(values, sizes, rules, first_out).scores


def racks_and_sums(
    racks: Racks,
    names: Sequence[str],
    rules: Rules | None,
    words: Words,
    first_out: int | None = None,
) -> Html:
    """Without rules, only the tiles are shown and the adding up is left to the reader."""
    scores = end_scores(racks, rules, first_out) if rules else None
    lines = []
    for seat, rack in enumerate(racks):
        key = "no_tiles" if not rack else "rack_worth" if scores else "rack"
        title = tag("p.label", about(names[seat], f"replay.{key}", words, value=rack_value(rack)))
        result = tag("p.sum", worked_sum(scores[seat], words)) if scores else None
        lines.append(tag("li", title, tile_row(rack, words) if rack else None, result))
    return tag("ul.racks", lines)
