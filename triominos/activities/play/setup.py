"""Starting a practice game."""

from collections.abc import Sequence

from triominos.activities.core.actions import Fields, pick_option
from triominos.activities.core.rules_form import (
    for_next_game,
    read_rules,
    rules_as_typed,
    rules_fields,
)
from triominos.activities.play.state import PlayState
from triominos.documents.catalogue import BACKUP
from triominos.engine.errors import SettingsError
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
from triominos.views.markup import Content, Html, tag
from triominos.views.text.sums import rules_name
from triominos.words import Words

SEATS = range(max(PLAYERS))
USUAL_ROUNDS = 1
MAX_SEED = 40


def last_setup(state: PlayState) -> Fields:
    """The open game's players and length, and no seed: the tiles should differ."""
    if not (record := state.record):
        return Fields(
            rules_as_typed(state.rules, USUAL_ROUNDS),
            plays0=PERSON,
            plays1="most_points",
            rounds="",
        )
    typed = rules_as_typed(
        for_next_game(state.rules, record.rules), record.round_limit, USUAL_ROUNDS
    )
    kinds = [seat.plays for seat in record.seats]
    usual = _names([""] * len(kinds), kinds, state.words)
    for n, seat in enumerate(record.seats):
        typed[f"plays{n}"] = seat.plays
        typed[f"name{n}"] = "" if seat.name == usual[n] else seat.name
    return typed


def view(state: PlayState) -> Content:
    words, record = state.words, state.record
    own = _form(state.typed or last_setup(state), state.whose_rules(), words)
    open_file = file_button(words("play.open"), "open", BACKUP.limit)
    if not record:
        return [
            form("quick", device_field("chance"), submit(words("play.quick"))),
            tag("p.small", words("play.quick_means", rules=rules_name(state.rules, words))),
            fold(words("play.own"), own),
            row(open_file),
        ]
    names = words.listing(seat.name for seat in record.seats)
    return tag(
        "div.stack",
        form("quick", device_field("chance"), submit(words("play.same_again"))),
        tag("p.small", words("play.same_means", names=names, rules=rules_name(state.rules, words))),
        row(button(words("play.back"), "back"), open_file),
        tag("p.label", words("play.or_change")),
        own,
        data_show="start" if state.bring_into_view else None,
    )


def _form(typed: Fields, whose: Content, words: Words) -> Html:
    in_use = max([min(PLAYERS), *(n + 1 for n in SEATS if typed[f"plays{n}"])])
    seats = [_seat(n, typed, words) for n in SEATS]
    return form(
        "begin",
        seats[:in_use],
        fold(words("play.more_players"), seats[in_use:]) if seats[in_use:] else None,
        rules_fields(typed, whose, words, USUAL_ROUNDS),
        text_field(words("play.seed"), "seed", typed["seed"]),
        device_field("chance"),
        submit(words("play.deal")),
    )


def _seat(n: int, typed: Fields, words: Words) -> Html:
    kinds = {"": words("play.seat.nobody")} | {k: words(f"play.seat.{k}") for k in SEAT_KINDS}
    return tag(
        "div.seat-fields",
        select(words("play.seat_number", seat=n + 1), kinds, typed[f"plays{n}"], name=f"plays{n}"),
        text_field(words("play.name", seat=n + 1), f"name{n}", typed[f"name{n}"]),
    )


def _names(given: Sequence[str], kinds: Sequence[str], words: Words) -> list[str]:
    alone = words("play.you") if kinds.count(PERSON) == 1 else ""
    usual = [alone if kind == PERSON else words("play.computer") for kind in kinds]
    names = [name.strip() or otherwise for name, otherwise in zip(given, usual, strict=True)]
    return distinct(names, words("setup.nameless"))


def _seed(typed: Fields) -> str:
    if len(typed["seed"].strip()) > MAX_SEED:
        raise SettingsError("long_seed", limit=MAX_SEED)
    return tidy(typed["seed"].strip()).lower() or typed["chance"][:MAX_SEED]


def read_setup(typed: Fields, words: Words) -> Record:
    taken = [n for n in SEATS if typed[f"plays{n}"]]
    kinds = [pick_option(typed[f"plays{n}"], SEAT_KINDS) for n in taken]
    names = _names([typed[f"name{n}"] for n in taken], kinds, words)
    rules, round_limit = read_rules(typed, words, USUAL_ROUNDS)
    return Record(tuple(map(Seat, names, kinds)), rules, round_limit, _seed(typed))
