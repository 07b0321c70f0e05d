"""The screen on which players join, leave, change places or get another name."""

from triominos.activities.core.actions import Fields
from triominos.activities.table.pad.games import back_button
from triominos.activities.table.pad.state import PadState
from triominos.engine.names import MAX_NAME, distinct, one_line
from triominos.engine.pad.game import Pad
from triominos.engine.rules import PLAYERS
from triominos.views.controls import button, form, row, submit, text_field
from triominos.views.markup import Content, Html, tag
from triominos.words import Words


def _player(pad: Pad, seat: int, typed: Fields, words: Words) -> Html:
    name = pad.names[seat]
    if seat not in pad.seating:
        label, controls = words("pad.has_left"), [button(words("pad.rejoins"), "rejoin", seat)]
    else:
        place = pad.seating.index(seat)
        label, earlier = words("pad.place", place=place + 1), words("pad.earlier_turn", name=name)
        controls = [
            button("↑", "move_up", seat, aria_label=earlier, disabled=place == 0),
            button(words("pad.leaves"), "leave", seat, disabled=len(pad.seating) == min(PLAYERS)),
        ]
    box = text_field(label, f"name{seat}", typed.get(f"name{seat}", name), maxlength=MAX_NAME)
    return tag("div.player", box, controls)


def seating_screen(state: PadState) -> Content:
    words, pad, typed = state.words, state.pad, state.typed or Fields()
    seats = dict.fromkeys([*pad.seating, *range(len(pad.names))])
    newcomer = [
        text_field(words("pad.newcomer"), "newcomer", typed["newcomer"], maxlength=MAX_NAME),
        tag("p.small", words("pad.newcomer_help")),
    ]
    players = form(
        "names",
        (_player(pad, seat, typed, words) for seat in seats),
        newcomer if len(pad.names) < max(PLAYERS) else None,
        submit(words("pad.keep_names")),
        fleeting=True,
    )
    title = tag("p.title", words("pad.players"), data_say=True)
    shown = "start" if state.entered else None
    return tag("div.stack", title, players, row(back_button(words)), data_show=shown)


def with_names(pad: Pad, typed: Fields, words: Words) -> Pad:
    names, seating = [typed[f"name{seat}"] for seat in range(len(pad.names))], pad.seating
    if one_line(typed["newcomer"]):
        names, seating = [*names, typed["newcomer"]], (*seating, len(names))
    return pad.with_players(distinct(names, words("setup.nameless")), seating)
