"""The forms for a turn and for a round's totals, each beside the function that reads it back."""

from triominos.activities.core.actions import Fields, offered, whole
from triominos.activities.core.rules_form import read_whole
from triominos.engine.figures import Figure
from triominos.engine.pad import Pad
from triominos.engine.settings import MAX_POINTS
from triominos.engine.tiles import MAX_VALUE, Tile
from triominos.engine.turn import Turn
from triominos.views.controls import number_entry, row, select, text_field
from triominos.views.markup import Content, tag
from triominos.words import Phrase, Words


def seats(pad: Pad) -> dict[str, str]:
    return {str(seat): name for seat, name in enumerate(pad.names)}


def totals_fields(pad: Pad, typed: Fields, words: Words) -> Content:
    return tag("p.small", words("pad.totals_help")), (
        number_entry(name, f"total{seat}", typed[f"total{seat}"], words("typed.sign"))
        for seat, name in enumerate(pad.names)
    )


def read_totals(typed: Fields, pad: Pad, words: Words) -> tuple[int, ...]:
    return tuple(
        read_whole(name, typed[f"total{seat}"], -MAX_POINTS, MAX_POINTS, words)
        for seat, name in enumerate(pad.names)
    )


def totals_as_typed(totals: tuple[int, ...]) -> Fields:
    return Fields({f"total{seat}": str(points) for seat, points in enumerate(totals)})


def turn_fields(pad: Pad, typed: Fields, words: Words) -> Content:
    figures = {str(figure): words(f"figure.{figure}") for figure in Figure}
    return [
        select(words("ledger.player"), seats(pad), typed["seat"], name="seat"),
        text_field(words("pad.tile_or_value"), "tile", typed["tile"]),
        row(
            select(words("pad.figure"), figures, typed["figure"], name="figure"),
            text_field(words("pad.draws"), "draws", typed["draws"], inputmode="numeric"),
        ),
    ]


def _tile(text: str, words: Words) -> Tile | int | None:
    if len([sign for sign in text if sign.isdigit()]) >= 3:
        return Tile.parse(text)
    return read_whole(Phrase("pad.value"), text, 0, MAX_VALUE, words) if text else None


def read_turn(typed: Fields, pad: Pad, words: Words) -> Turn:
    draws = typed["draws"].strip() or "0"
    return Turn(
        seat=offered(whole(typed["seat"]), range(len(pad.names))),
        draws=read_whole(Phrase("pad.draws"), draws, 0, pad.rules.most_draws, words),
        tile=_tile(typed["tile"].strip(), words),
        figure=Figure(offered(typed["figure"], list(Figure))),
    )


def turn_as_typed(turn: Turn) -> Fields:
    tile = "" if turn.is_pass else str(turn.tile)
    return Fields(seat=str(turn.seat), tile=tile, figure=turn.figure, draws=str(turn.draws))
