"""The pad's forms, each beside the function that reads it back."""

from collections.abc import Sequence

from triominos.activities.core.rules_form import Fields, read_whole, typed_words
from triominos.engine.errors import NotationError, SettingsError, TriominosError
from triominos.engine.figures import Figure
from triominos.engine.formats import Table
from triominos.engine.pad import Pad, check_turn
from triominos.engine.rules import MAX_POINTS, Blocked
from triominos.engine.tiles import MAX_VALUE, TILES, Tile
from triominos.engine.typed import read_rack
from triominos.views.controls import number_entry, row, select, text_field
from triominos.views.markup import Content, tag
from triominos.words import Phrase, Words


def seats(pad: Pad) -> dict[str, str]:
    return {str(seat): name for seat, name in enumerate(pad.names)}


def racks_fields(pad: Pad, sizes: Sequence[int], typed: Fields, words: Words) -> Content:
    out = typed.get("out", sizes.index(0) if 0 in sizes else "")
    ways = {"": words("pad.nobody_out")} | seats(pad)
    by_count = pad.rules.blocked is Blocked.FEWEST_TILES
    racks = (
        row(
            text_field(words("pad.rack", name=name), f"rack{seat}", typed.get(f"rack{seat}", "")),
            text_field(words("pad.count", name=name), f"size{seat}", typed.get(f"size{seat}", size))
            if by_count
            else None,
        )
        for seat, (name, size) in enumerate(zip(pad.names, sizes, strict=True))
    )
    return [
        select(words("pad.who_out"), ways, out, name="out"),
        [tag("p.small", words("pad.racks_help")), racks] if pad.rules.count_racks else None,
    ]


def read_racks(typed: Fields, pad: Pad, sizes: Sequence[int], words: Words) -> list[Table]:
    racks = []
    for seat, name in enumerate(pad.names):
        value, size, text = 0, max(sizes[seat], 1), typed.get(f"rack{seat}", "").strip()
        try:
            if typed["out"] == str(seat):
                if text not in ("", "0"):
                    raise SettingsError("out_with_tiles")
                size = 0
            elif pad.rules.count_racks:
                if not text:
                    raise NotationError("no_rack")
                if f"size{seat}" in typed:
                    size = read_whole(
                        Phrase("pad.tiles"), typed[f"size{seat}"], 1, len(TILES), words
                    )
                value, size = read_rack(text, size, typed_words(words)[0])
        except TriominosError as error:
            raise SettingsError("for_player", name=name, reason=error.phrase) from error
        racks.append({"value": value, "tiles": size})
    return racks


def totals_fields(pad: Pad, typed: Fields, words: Words) -> Content:
    return tag("p.small", words("pad.totals_help")), (
        number_entry(name, f"total{seat}", typed.get(f"total{seat}", ""), words("typed.sign"))
        for seat, name in enumerate(pad.names)
    )


def read_totals(typed: Fields, pad: Pad, words: Words) -> list[int]:
    return [
        read_whole(name, typed[f"total{seat}"], -MAX_POINTS, MAX_POINTS, words)
        for seat, name in enumerate(pad.names)
    ]


def turn_fields(pad: Pad, typed: Fields, words: Words) -> Content:
    figures = {str(figure): words(f"figure.{figure}") for figure in Figure}
    return [
        select(words("ledger.player"), seats(pad), typed["seat"], name="seat"),
        text_field(words("pad.tile_or_value"), "tile", typed.get("tile", "")),
        row(
            select(words("pad.figure"), figures, typed.get("figure"), name="figure"),
            text_field(words("pad.draws"), "draws", typed.get("draws", 0), inputmode="numeric"),
        ),
    ]


def read_turn(typed: Fields, pad: Pad, words: Words) -> Table:
    most, tile = pad.rules.most_draws, typed["tile"].strip()
    draws = read_whole(Phrase("pad.draws"), typed["draws"].strip() or "0", 0, most, words)
    turn: Table = {"seat": int(typed["seat"]), "draws": draws}
    if sum(map(str.isdigit, tile)) >= 3:
        turn |= {"tile": str(Tile.parse(tile)), "figure": typed["figure"]}
    elif tile:
        value = read_whole(Phrase("pad.value"), tile, 0, MAX_VALUE, words)
        turn |= {"tile": value, "figure": typed["figure"]}
    check_turn(turn, len(pad.names), pad.rules)
    return turn


def as_typed(page: Table, part: str) -> dict[str, str]:
    """An entry as its form would have held it."""
    if part == "totals":
        return {f"total{seat}": str(points) for seat, points in enumerate(page["totals"])}
    if part == "racks":
        racks = enumerate(page["racks"])
        return {f"rack{seat}": str(rack["value"]) for seat, rack in racks if rack["tiles"]}
    return {key: str(value) for key, value in page["turns"][int(part)].items()}
