"""The forms for a turn, an adjustment and a round's totals, and reading each back."""

from collections.abc import Iterable, Sequence

from triominos.activities.core.actions import Fields, pick_option, whole
from triominos.activities.core.rules_form import read_whole
from triominos.documents.score_pad import UNVALUED
from triominos.engine.errors import IllegalAction
from triominos.engine.figures import Figure
from triominos.engine.names import MAX_NOTE, read_note
from triominos.engine.pad.game import Pad
from triominos.engine.pad.written import Adjustment, WrittenRound
from triominos.engine.settings import MAX_POINTS
from triominos.engine.tiles import Tile, TileSet, as_tile
from triominos.engine.turn import Turn
from triominos.views.controls import number_entry, row, select, text_field
from triominos.views.markup import Content, tag
from triominos.views.text.ledger import line_in_words
from triominos.words import Phrase, Words


def named(pad: Pad, seats: Iterable[int]) -> dict[str, str]:
    return {str(seat): pad.names[seat] for seat in seats}


def totals_fields(pad: Pad, seats: Sequence[int], typed: Fields, words: Words) -> Content:
    return tag("p.small", words("pad.totals_help")), (
        number_entry(pad.names[seat], f"total{seat}", typed[f"total{seat}"], words("typed.sign"))
        for seat in seats
    )


def read_totals(typed: Fields, pad: Pad, seats: Sequence[int], words: Words) -> list[int]:
    return [
        read_whole(pad.names[seat], typed[f"total{seat}"], -MAX_POINTS, MAX_POINTS, words)
        for seat in sorted(seats)
    ]


def totals_as_typed(written: WrittenRound) -> Fields:
    totals = zip(written.finishers, written.totals or (), strict=True)
    return Fields({f"total{seat}": str(points) for seat, points in totals})


def adjustment_fields(pad: Pad, typed: Fields, words: Words) -> Content:
    return [
        select(
            words("ledger.player"), named(pad, range(len(pad.names))), typed["seat"], name="seat"
        ),
        number_entry(words("pad.points"), "points", typed["points"], words("typed.sign")),
        text_field(words("pad.note"), "note", typed["note"], maxlength=MAX_NOTE),
    ]


def read_adjustment(typed: Fields, pad: Pad, words: Words) -> Adjustment:
    return Adjustment(
        pick_option(whole(typed["seat"]), range(len(pad.names))),
        read_whole(Phrase("pad.points"), typed["points"], -MAX_POINTS, MAX_POINTS, words),
        read_note(typed["note"]),
    )


def adjustment_as_typed(adjustment: Adjustment) -> Fields:
    return Fields({name: str(value) for name, value in adjustment._asdict().items()})


def turn_fields(pad: Pad, seats: Sequence[int], typed: Fields, words: Words) -> Content:
    figures = {str(figure): words(f"figure.{figure}") for figure in Figure}
    pool = {"": words("pad.pool_had_tiles"), "empty": words("pad.pool_was_empty")}
    asking = "pad.tile_if_known" if pad.rules.one_point_tiles else "pad.tile_or_value"
    return [
        select(words("ledger.player"), named(pad, seats), typed["seat"], name="seat"),
        text_field(words(asking), "tile", typed["tile"]),
        row(
            select(words("pad.figure"), figures, typed["figure"], name="figure"),
            text_field(words("pad.draws"), "draws", typed["draws"], inputmode="numeric"),
        ),
        select(words("pad.if_passed"), pool, typed["pool"], name="pool"),
    ]


def _tile(text: str, tile_set: TileSet, words: Words) -> Tile | int | None:
    if len([sign for sign in text if sign.isdigit()]) >= 3:
        return as_tile(text, tile_set)
    lowest, *_, highest = tile_set.values
    return read_whole(Phrase("pad.value"), text, lowest, highest, words) if text else None


def read_turn(typed: Fields, pad: Pad, words: Words) -> Turn:
    draws, tile = typed["draws"].strip() or "0", typed["tile"].strip()
    return Turn(
        seat=pick_option(whole(typed["seat"]), range(len(pad.names))),
        draws=read_whole(Phrase("pad.draws"), draws, 0, pad.rules.most_draws, words),
        tile=None if tile == UNVALUED else _tile(tile, pad.rules.tile_set, words),
        unvalued=tile == UNVALUED,
        out_of_draws=not (tile or typed["pool"]),
        figure=Figure(pick_option(typed["figure"], list(Figure))),
    )


def turn_as_typed(turn: Turn) -> Fields:
    tile = UNVALUED if turn.unvalued else "" if turn.is_pass else str(turn.tile)
    pool = "empty" if turn.is_pass and not turn.out_of_draws else ""
    return Fields(
        seat=str(turn.seat), tile=tile, figure=turn.figure, draws=str(turn.draws), pool=pool
    )


def forgotten_turn_fields(pad: Pad, index: int, typed: Fields, words: Words) -> Content:
    written = pad.rounds[index]
    places = {
        str(number): words(
            "pad.before_line",
            name=pad.names[line.seat],
            line=line_in_words(pad, index, number, words),
        )
        for number, line in enumerate(written.lines)
    }
    places[str(len(written.lines))] = words("pad.after_last")
    later = {"": "", "stay": words("pad.later_stay"), "shift": words("pad.later_shift")}
    return [
        select(words("pad.where"), places, typed["before"], name="before"),
        turn_fields(pad, written.order, typed, words),
        # Asked only once the form has come back.
        select(words("pad.later"), later, typed["later"], name="later")
        if "tile" in typed
        else None,
    ]


def with_forgotten_turn(typed: Fields, pad: Pad, index: int, words: Words) -> Pad:
    lines, turn = pad.rounds[index].lines, read_turn(typed, pad, words)
    number = pick_option(whole(typed["before"]), range(len(lines) + 1))
    following = [line.seat for line in lines[number:] if isinstance(line, Turn)]
    if following[:1] == [turn.seat] and not typed["later"]:
        raise IllegalAction("two_in_a_row", name=pad.names[turn.seat])
    return pad.with_inserted(index, number, turn, shift=typed["later"] == "shift")
