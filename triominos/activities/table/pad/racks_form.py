"""The form for the racks at the end of a round, and reading it back."""

from itertools import count

from triominos.activities.core.actions import Fields
from triominos.activities.core.rules_form import read_whole, typed_words
from triominos.activities.table.pad.forms import named
from triominos.engine.errors import SettingsError, TriominosError
from triominos.engine.number_input import most_worth, read_rack
from triominos.engine.pad.game import Pad
from triominos.engine.pad.written import RackLeft
from triominos.engine.rules import Blocked
from triominos.views.controls import row, select, submit, text_field
from triominos.views.markup import Content, tag
from triominos.words import Phrase, Words

UNLIKELY = "unlikely_rack"


def _written(pad: Pad, index: int) -> dict[int, RackLeft]:
    written = pad.rounds[index]
    return dict(zip(written.finishers, written.racks or (), strict=False))


def racks_as_typed(pad: Pad, index: int) -> Fields:
    """What is written for this round or, with nothing yet, what the pad has counted."""
    written, sizes = pad.rounds[index], pad.scored[index].tally.sizes
    typed = Fields({f"size{seat}": str(sizes[seat] or "") for seat in written.finishers})
    for seat, rack in _written(pad, index).items():
        typed[f"rack{seat}"] = str(rack.value) if rack.tiles and rack.value is not None else ""
    empty = [seat for seat in written.finishers if not sizes[seat]]
    first_out = pad.scored[index].tally.first_out
    if empty:
        typed["out"] = str(first_out if first_out in empty else empty[0])
    return typed


def asked_again(typed: Fields) -> Fields:
    """The same form, which now lets these very racks through."""
    return Fields(typed, sure=_racks_typed(typed))


def _racks_typed(typed: Fields) -> str:
    return repr(sorted((name, text) for name, text in typed.items() if name != "sure"))


def racks_fields(pad: Pad, index: int, typed: Fields, words: Words) -> Content:
    players = named(pad, pad.scored[index].tally.order)
    by_count = pad.rules.blocked is Blocked.FEWEST_TILES
    racks = (
        row(
            text_field(words("pad.rack", name=name), f"rack{seat}", typed[f"rack{seat}"]),
            text_field(words("pad.count", name=name), f"size{seat}", typed[f"size{seat}"])
            if by_count
            else None,
        )
        for seat, name in players.items()
    )
    # One who went out may have left before anyone said that the round was over.
    left = () if pad.scored[index].tally.end else pad.rounds[index].left
    ways = {"": words("pad.nobody_out")} | players | named(pad, left)
    return [
        select(
            words("pad.who_out_first" if pad.rules.finish_lap else "pad.who_out"),
            ways,
            typed["out"],
            name="out",
        ),
        [tag("p.small", words("pad.racks_help")), racks] if pad.rules.count_racks else None,
        tag("input", type="hidden", name="sure", value=typed["sure"]),
        submit(words("pad.save_anyway" if typed["sure"] else "pad.save")),
    ]


def _rack(typed: Fields, seat: int, pad: Pad, index: int, words: Words) -> RackLeft:
    text, size = typed[f"rack{seat}"].strip(), max(pad.scored[index].tally.sizes[seat], 1)
    if typed["out"] == str(seat):
        if text not in ("", "0"):
            raise SettingsError("out_with_tiles")
        return RackLeft(0, 0)
    if not pad.rules.count_racks:
        return RackLeft(None, size)
    if counted := typed[f"size{seat}"].strip():
        size = read_whole(Phrase("pad.tiles"), counted, 1, len(pad.rules.tiles), words)
    written, tile_set = _written(pad, index).get(seat), pad.rules.tile_set
    if written and text == str(written.value):
        return RackLeft(written.value, size)
    rack = read_rack(text, size, tile_set, typed_words(words)[0])
    value, most = rack.value or 0, most_worth(rack.tiles, tile_set)
    if value <= most:
        return rack
    if typed["sure"] != _racks_typed(typed):
        facts = {"value": value, "count": rack.tiles, "most": most}
        raise SettingsError(UNLIKELY, name=pad.names[seat], **facts)
    # The pad's count was off, then.
    fewest = next(tiles for tiles in count(1) if most_worth(tiles, tile_set) >= value)
    return rack if counted else RackLeft(value, fewest)


def read_racks(typed: Fields, pad: Pad, index: int, words: Words) -> list[RackLeft]:
    racks = []
    for seat in pad.rounds[index].finishers:
        try:
            racks.append(_rack(typed, seat, pad, index, words))
        except TriominosError as error:
            if error.cause == UNLIKELY:
                raise
            raise SettingsError("for_player", name=pad.names[seat], reason=error.phrase) from error
    return racks
