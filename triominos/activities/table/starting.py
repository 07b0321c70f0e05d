"""Dealing and finding who starts, for the pad and for the page that does only that."""

from collections.abc import Sequence
from random import Random

from triominos.engine.opening import draw_for_start
from triominos.engine.rules import Rules
from triominos.engine.tiles import Tile
from triominos.views.board.drawing import loose_tile
from triominos.views.markup import Content, Html, tag
from triominos.views.rules import rulebook
from triominos.words import Words


def dealing(players: int, rules: Rules, words: Words) -> str:
    deal = words("starts.deal", count=rules.rack_size(players))
    return f"{deal} {rulebook.clauses(rules, words)['start']}"


def start_draw(
    names: Sequence[str], rules: Rules, chance: str, words: Words
) -> tuple[int, Content]:
    """Who starts, and the tiles that everyone drew."""

    def drawn(seat: int, tile: Tile) -> Html:
        return tag(
            "div",
            loose_tile(tile, words("board.tile", tile=tile)),
            tag("p.label", tag("bdi", names[seat])),
            tag("p", words("lesson.value", value=tile.value)),
        )

    starter, draws = draw_for_start(len(names), Random(chance), rules.tiles)
    return starter, [
        (
            tag("p.label", words("starts.again" if number else "starts.first")),
            tag("div.figure.specimens", (drawn(*each) for each in draw.items())),
        )
        for number, draw in enumerate(draws)
    ]
