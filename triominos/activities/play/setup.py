"""Starting a practice game."""

from triominos.activities.core.actions import Fields
from triominos.activities.core.rules_form import read_rules, rules_fields
from triominos.documents.game_record import GAME_FILE
from triominos.engine.names import distinct
from triominos.engine.notation import tidy
from triominos.engine.record import PERSON, SEAT_KINDS, Record, Seat
from triominos.engine.rules import PLAYERS
from triominos.views.controls import (
    button,
    device_field,
    file_button,
    fold,
    form,
    row,
    select,
    submit,
    text_field,
)
from triominos.views.markup import Content, tag
from triominos.words import Words

USUAL = {"plays0": PERSON, "plays1": "most_points", "rules": "goliath"}


def setup_view(typed: Fields, can_go_back: bool, words: Words) -> Content:
    typed = Fields(USUAL | typed)
    kinds = {"": words("play.seat.nobody")} | {k: words(f"play.seat.{k}") for k in SEAT_KINDS}
    seats = (
        row(
            select(
                words("play.seat_number", seat=n + 1),
                kinds,
                typed.get(f"plays{n}"),
                name=f"plays{n}",
            ),
            text_field(words("play.name", seat=n + 1), f"name{n}", typed.get(f"name{n}", "")),
        )
        for n in range(max(PLAYERS))
    )
    own = form(
        "begin",
        seats,
        rules_fields(typed, words, usual_rounds=1),
        text_field(words("play.seed"), "seed", typed.get("seed", ""), maxlength=40),
        device_field("chance"),
        submit(words("play.deal")),
    )
    return [
        form("quick", device_field("chance"), submit(words("play.quick"))),
        tag("p.small", words("play.quick_means", rules=words(f"rule_set.{typed['rules']}"))),
        fold(words("play.own"), own),
        tag("p.small", words("play.replaces")) if can_go_back else None,
        row(
            button(words("pad.back"), "new", "") if can_go_back else None,
            file_button(words("play.open"), "open", GAME_FILE.limit),
        ),
    ]


def read_setup(typed: Fields, words: Words) -> Record:
    taken = [n for n in range(max(PLAYERS)) if typed.get(f"plays{n}")]
    kinds = [typed[f"plays{n}"] for n in taken]
    alone = words("play.you") if kinds.count(PERSON) == 1 else ""
    usual = [alone if kind == PERSON else words("play.computer") for kind in kinds]
    given = [
        typed.get(f"name{n}", "").strip() or name for n, name in zip(taken, usual, strict=True)
    ]
    names = distinct(given, words("setup.nameless"))
    seed = tidy(typed.get("seed", "")).lower() or typed["chance"]
    return Record(tuple(map(Seat, names, kinds)), *read_rules(typed, words, usual_rounds=1), seed)
