"""The score pad's screens about whole games: a new one, its rules, and the earlier ones."""

from datetime import date

from triominos.activities.core.actions import Fields
from triominos.activities.core.rules_form import for_next_game, rules_as_typed, rules_fields
from triominos.activities.table.pad.jotter import jotter, turns_waiting
from triominos.activities.table.pad.state import PadState, Screen
from triominos.activities.table.players import players_as_typed
from triominos.documents.catalogue import BACKUP
from triominos.documents.score_pad import stored_pad
from triominos.engine.pad.game import Pad
from triominos.engine.rules import Rules
from triominos.views.controls import (
    button,
    device_field,
    file_button,
    form,
    row,
    select,
    submit,
    text_area,
)
from triominos.views.markup import Content, Html, tag
from triominos.views.rules.our_rules import rules_of_game
from triominos.views.text.ledger import pad_scoreboard
from triominos.words import Words

TIME_LIMITS = ("30", "60", "90", "120")


def back_button(words: Words) -> Html:
    return button(words("pad.back"), "screen", Screen.GAME)


def import_button(words: Words) -> Html:
    return file_button(words("pad.import"), "import", BACKUP.limit)


def _rules_and_timer(typed: Fields, whose: Content, words: Words) -> Content:
    limits = filter(None, (*TIME_LIMITS, typed["time_limit"]))
    timers = {"": words("pad.no_timer")} | {n: words("pad.seconds", count=n) for n in limits}
    timer = select(words("setting.time_limit"), timers, typed["time_limit"], name="time_limit")
    return rules_fields(typed, whose, words), timer


def _proposed(state: PadState) -> Fields:
    """Our rules, and otherwise as the last game."""
    typed, names = rules_as_typed(state.rules), state.invited
    if state.game:
        last, names = state.pad, names or [state.pad.names[s] for s in state.pad.seating]
        typed = rules_as_typed(for_next_game(state.rules, last.rules), last.round_limit)
    return Fields(typed, players=players_as_typed(names, state.words))


def new_game(state: PadState) -> Content:
    words, typed = state.words, state.typed or _proposed(state)
    return tag(
        "div.stack",
        state.reversal_note(),
        turns_waiting(state.draft.noted, words),
        form(
            "begin",
            text_area(words("setup.players"), "players", typed["players"], words("setup.names")),
            _rules_and_timer(typed, state.whose_rules(), words),
            device_field("today"),
            submit(words("pad.begin")),
            about=",".join(state.invited),
        ),
        tag("p.small", words("pad.kept")) if state.game else jotter(state.rules, words),
        row(back_button(words) if state.game else state.redo_button(), import_button(words)),
        data_show="start" if state.entered else None,
    )


def rules_in_brief(pad: Pad, ours: Rules, words: Words) -> Content:
    standings, rules = pad.standings, pad.rules
    length = (
        words("pad.to_target", target=standings.target)
        if standings.target
        else words("pad.rounds", count=standings.rounds)
    )
    timer = [words("pad.seconds", count=rules.time_limit)] if rules.time_limit else []
    return tag("p.small", " · ".join([rules_of_game(rules, ours, words), length, *timer]))


def change_rules(state: PadState) -> Content:
    words, pad = state.words, state.pad
    typed = state.typed or rules_as_typed(pad.rules, pad.round_limit)
    return tag(
        "div.stack",
        tag("p.title", words("pad.rules"), data_say=True),
        tag("p.small", words("pad.rules_help")),
        form(
            "rules", _rules_and_timer(typed, None, words), submit(words("pad.use")), fleeting=True
        ),
        row(back_button(words)),
        data_show="start",
    )


def _date_and_winner(pad: Pad, words: Words) -> str:
    winners = [pad.names[seat] for seat in pad.standings.winners]
    outcome = (
        words("pad.won_by", names=words.listing(winners)) if winners else words("pad.unfinished")
    )
    if not (day := pad.started):
        return outcome
    month = words("pad.months").split()[day.month - 1]
    return f"{words('pad.date', day=day.day, month=month, year=day.year)} · {outcome}"


def earlier_games(state: PadState) -> Content:
    words = state.words

    def earlier(index: int, pad: Pad) -> Html:
        sure = words("pad.discard_sure")
        return tag(
            "div.stack",
            tag("p.label", _date_and_winner(pad, words)),
            pad_scoreboard(pad, None, words),
            row(
                button(words("pad.reopen"), "reopen", index),
                button(words("pad.discard"), "discard", index, data_confirm=sure),
            ),
        )

    others = enumerate(map(stored_pad, state.earlier or ()))
    newest_first = sorted(others, key=lambda game: game[1].started or date.min, reverse=True)
    return [
        tag("p.title", words("pad.earlier"), data_say=True, data_show=True),
        (earlier(index, pad) for index, pad in newest_first),
        row(back_button(words), state.undo_button() if state.step_name else None),
    ]
