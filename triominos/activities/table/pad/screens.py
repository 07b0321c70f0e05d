"""What the score pad shows."""

from typing import TYPE_CHECKING

from triominos.activities.core.layout import beside, rules_note
from triominos.activities.core.rules_form import Fields, rules_fields
from triominos.activities.table.pad import forms
from triominos.activities.table.pad.draft import Draft
from triominos.activities.table.pad.keypad import keypad
from triominos.activities.table.pad.lines import lines
from triominos.engine.formats import Table
from triominos.engine.pad import GAME_FILE, Pad, Sheet
from triominos.views.controls import (
    button,
    file_button,
    fold,
    form,
    message,
    row,
    select,
    submit,
    text_area,
)
from triominos.views.ledger import game_news, scoreboard
from triominos.views.markup import Content, Html, tag
from triominos.views.running_chart import running_chart
from triominos.views.sums import worked_sum
from triominos.words import Words

if TYPE_CHECKING:
    from triominos.activities.table.pad.activity import ScorePad

TIME_LIMITS = (30, 60, 90, 120)


def _back(words: Words) -> Html:
    return button(words("pad.back"), "screen")


def new_game(typed: Fields, can_go_back: bool, words: Words) -> Content:
    limits = {str(seconds): words("pad.seconds", count=seconds) for seconds in TIME_LIMITS}
    timers = {"": words("pad.no_timer"), **limits}
    return [
        form(
            "begin",
            text_area(
                words("setup.players"), "players", typed.get("players", ""), words("setup.names")
            ),
            rules_fields(typed, words, "target"),
            select(words("setting.time_limit"), timers, typed.get("time_limit"), name="time_limit"),
            submit(words("pad.begin")),
        ),
        tag("p.small", words("pad.kept")) if can_go_back else None,
        row(_back(words) if can_go_back else None, _import(words)),
    ]


def _import(words: Words) -> Html:
    return file_button(words("pad.import"), "import", GAME_FILE.limit)


def games(stored: list[Table], words: Words) -> Content:
    def earlier(index: int, pad: Pad) -> Html:
        sure = words("pad.discard_sure")
        return tag(
            "div.stack",
            scoreboard(pad.names, pad.standings.totals, None),
            row(
                button(words("pad.reopen"), "reopen", index),
                button(words("pad.discard"), "discard", index, data_confirm=sure),
            ),
        )

    return [
        tag("p.title", words("pad.earlier"), data_say=True, data_show=True),
        (earlier(index, Pad(game)) for index, game in enumerate(stored) if index),
        row(_back(words)),
    ]


def game(state: "ScorePad") -> Content:
    words, pad = state.words, state.pad
    sheet = pad.in_play
    draft = Draft(state.draft, sheet) if sheet else None
    top = tag(
        "div.stack.pad",
        scoreboard(pad.names, pad.standings.totals, draft.seat if draft else None),
        game_news(pad.standings, pad.names, words),
        _entry(state, pad, draft),
        data_show=state.entered,
    )
    return beside(
        top,
        lines(pad, state.rounds, state.listed, words),
        running_chart(pad, words),
        fold(words("pad.options"), _options(pad, draft, words)) if draft else None,
        rules_note(pad.rules, words),
        row(
            button(words("pad.new"), "screen", "new"),
            button(words("pad.earlier"), "screen", "games") if state.games[1:] else None,
            button(words("pad.export_csv"), "export", "csv"),
            button(words("pad.export_json"), "export", "json"),
            _import(words),
        ),
    )


def _options(pad: Pad, draft: Draft, words: Words) -> Content:
    seats = {f"seat {seat}": name for seat, name in forms.seats(pad).items()}
    by_tile = words("pad.by_value" if draft.taps.get("by_tile") else "pad.by_tile")
    return [
        select(words("pad.whose_turn"), seats, f"seat {draft.seat}", data_do="draft"),
        row(button(by_tile, "draft", "by_tile")),
    ]


def _entry(state: "ScorePad", pad: Pad, draft: Draft | None) -> Content:
    """Whatever the scorekeeper has to write down next."""
    words, typed = state.words, state.typed or {}
    save = submit(words("pad.save"))
    if state.screen.startswith("edit"):
        return _correction(state, pad)
    if pad.standings.over:
        return row(
            button(words("board.undo"), "undo"), button(words("pad.new"), "screen", "new", "main")
        )
    if draft and (state.screen == "racks" or draft.round_seems_over):
        fields = forms.racks_fields(pad, draft.sheet.tally.sizes, typed, words)
        leave = button(words("pad.play_on"), "play_on")
        title = tag("p.title", words("pad.round_ends"), data_say=True)
        return title, form("racks", fields, save), row(button(words("board.undo"), "undo"), leave)
    if draft:
        return _prompt(pad, draft, words), keypad(draft, words)
    if state.screen == "totals":
        return form("totals", forms.totals_fields(pad, typed, words), save), row(_back(words))
    starters = (button(tag("bdi", name), "starter", seat) for seat, name in enumerate(pad.names))
    return [
        tag("p.title", words("pad.who_starts", round=len(pad.sheets) + 1), data_say=True),
        tag("div.choices", starters),
        row(
            button(words("board.undo"), "undo", disabled=not pad.sheets),
            button(words("pad.totals"), "screen", "totals"),
        ),
    ]


def _last_turn(pad: Pad, sheet: Sheet, words: Words) -> str:
    if not sheet.turns:
        return words("pad.first_turn")
    seat, items = sheet.turns[-1]
    return f"{pad.names[seat]}: {worked_sum(items, words)}"


def _prompt(pad: Pad, draft: Draft, words: Words) -> Html:
    limit, turn = pad.rules.time_limit, f"{len(pad.sheets)} {len(draft.sheet.turns)}"
    clock = tag(
        "span.clock", role="timer", data_seconds=limit, data_turn=turn, data_up=words("pad.time_up")
    )
    by_tile = draft.needs_tile or draft.taps.get("by_tile")
    asking = words("pad.ask_tile" if by_tile else "pad.ask_value", name=pad.names[draft.seat])
    return tag(
        "div.prompt",
        tag(
            "div",
            tag("p.small", _last_turn(pad, draft.sheet, words)),
            tag("p.label", asking),
            data_say=True,
        ),
        clock if limit else None,
    )


def _correction(state: "ScorePad", pad: Pad) -> Content:
    words = state.words
    index, part = state.editing()
    typed = state.typed or forms.as_typed(state.rounds[index], part)
    if part == "racks":
        fields = forms.racks_fields(pad, pad.sheets[index].tally.sizes, typed, words)
    elif part == "totals":
        fields = forms.totals_fields(pad, typed, words)
    else:
        fields = forms.turn_fields(pad, typed, words)
    return [
        message(
            tag("p.title", words("pad.correcting", round=index + 1), tabindex=-1, data_focus=True)
        ),
        form("correct", fields, submit(words("pad.save"))),
        row(_back(words), button(words("pad.remove"), "remove")),
    ]
