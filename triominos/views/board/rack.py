"""Tiles off the table: a rack to play from, or a row to look at."""

from collections.abc import Collection, Iterable

from triominos.engine.tiles import Tile
from triominos.views.board.drawing import loose_tile
from triominos.views.controls import local_button
from triominos.views.markup import Html, tag
from triominos.words import Words


def rack(
    tiles: Collection[Tile],
    words: Words,
    *,
    playable: Collection[Tile] | None = None,
    hinted: Tile | None = None,
    tried: str | None = None,
) -> Html:
    """`tried` is the lay that would turn a refused tile where it lies."""
    buttons = (
        tag(
            "button.pick.hinted" if tile == hinted else "button.pick",
            loose_tile(tile),
            tag("span.unseen", words("board.tile", tile=tile)),
            type="button",
            data_tile=tile,
            aria_pressed="false",
            disabled=playable is not None and tile not in playable,
        )
        for tile in tiles
    )
    rotate = local_button(
        words("board.rotate"),
        "turn",
        "turn",
        data_tried=tried,
        disabled=not tiles,
        data_repeats=True,
    )
    return tag(
        "div.rack.full" if len(tiles) > 3 else "div.rack",
        buttons,
        rotate,
        role="group",
        aria_label=words("board.rack"),
    )


def tile_row(tiles: Iterable[Tile], words: Words) -> Html:
    return tag("div.tiles", (loose_tile(t, words("board.tile", tile=t)) for t in tiles))
