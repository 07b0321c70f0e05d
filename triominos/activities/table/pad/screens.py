"""What the score pad shows of the open game."""

from triominos.activities.core.actions import Fields
from triominos.activities.core.layout import beside
from triominos.activities.table.pad import forms, games, keypad
from triominos.activities.table.pad.lines import Line, lines
from triominos.activities.table.pad.racks_form import racks_as_typed, racks_fields
from triominos.activities.table.pad.state import PadState, Screen
from triominos.engine.sheet import Sheet
from triominos.views.controls import button, device_field, fold, form, message, row, select, submit
from triominos.views.ledger import game_news, scoreboard
from triominos.views.markup import Content, Html, tag
from triominos.views.running_chart import running_chart
from triominos.views.sums import worked_sum


def view(state: PadState) -> Content:
    if not state.games or state.screen is Screen.NEW:
        return games.new_game(state)
    if state.screen is Screen.EARLIER:
        return games.earlier_games(state)
    if state.screen is Screen.RULES:
        return games.change_rules(state)
    return _game(state)


def _game(state: PadState) -> Content:
    words, pad = state.words, state.pad
    seat = keypad.whose_turn(state.draft, state.tally) if pad.in_play else None
    top = tag(
        "div.stack.pad",
        scoreboard(pad.names, pad.standings.totals, seat),
        game_news(pad.standings, pad.names, words),
        _correction(state, state.correcting) if state.correcting else _next_entry(state),
        data_show=state.entered,
    )
    return beside(
        top,
        lines(pad, state.listed, words),
        running_chart(pad, words),
        None if seat is None else fold(words("pad.options"), _options(state, seat)),
        games.rules_in_brief(pad, words),
        row(
            button(words("pad.rules"), "screen", Screen.RULES),
            button(words("pad.new"), "screen", Screen.NEW),
            button(words("pad.earlier"), "screen", Screen.EARLIER) if state.games[1:] else None,
            form("spreadsheet", device_field("decimal"), submit(words("pad.export_csv"), "")),
            button(words("pad.export_json"), "export"),
            games.import_button(words),
        ),
    )


def _options(state: PadState, seat: int) -> Content:
    words = state.words
    return [
        select(words("pad.whose_turn"), forms.seats(state.pad), seat, data_do="seat"),
        row(button(words("pad.by_value" if state.draft.by_tile else "pad.by_tile"), "by_tile")),
    ]


def _next_entry(state: PadState) -> Content:
    """Whatever the scorekeeper has to write down next."""
    words, pad, sheet = state.words, state.pad, state.pad.in_play
    undo, note = (state.undo_button(), state.redo_button()), state.reversal_note()
    this_round = f"{len(state.games)} {len(pad.rounds)}"
    if pad.standings.over:
        return note, row(undo, button(words("pad.new"), "screen", Screen.NEW, "main"))
    if sheet and (state.ending or (sheet.seems_over and state.draft.seat is None)):
        typed = state.typed or racks_as_typed(pad, len(pad.rounds) - 1)
        return [
            note,
            tag("p.title", words("pad.round_ends"), data_say=True),
            form("racks", racks_fields(pad, typed, words), about=this_round),
            row(undo, button(words("pad.play_on"), "play_on")),
        ]
    if sheet:
        return _prompt(state, sheet), keypad.keypad(state.draft, sheet.tally, undo, words)
    if state.screen is Screen.TOTALS:
        fields = forms.totals_fields(pad, state.typed or Fields(), words)
        totals = form("totals", fields, submit(words("pad.save")), about=this_round)
        return totals, row(games.back_button(words))
    starters = (button(tag("bdi", name), "starter", seat) for seat, name in enumerate(pad.names))
    return [
        note,
        tag("p.title", words("pad.who_starts", round=len(pad.rounds) + 1), data_say=True),
        tag("div.choices", starters),
        row(undo, button(words("pad.totals"), "screen", Screen.TOTALS)),
    ]


def _last_done(state: PadState, sheet: Sheet) -> str:
    if state.reversal:
        return state.reversal
    if not sheet.turns:
        return state.words("pad.first_turn")
    seat, items = sheet.turns[-1]
    return f"{state.pad.names[seat]}: {worked_sum(items, state.words)}"


def _prompt(state: PadState, sheet: Sheet) -> Html:
    words, pad, draft = state.words, state.pad, state.draft
    seat = keypad.whose_turn(draft, sheet.tally)
    clock = tag(
        "span.clock",
        role="timer",
        data_seconds=pad.rules.time_limit,
        data_turn=f"{len(state.games)} {len(pad.rounds)} {len(sheet.turns)}",
        data_up=words("pad.time_up"),
    )
    asking = "pad.ask_tile" if keypad.by_numbers(draft, sheet.tally) else "pad.ask_value"
    said = tag(
        "div",
        tag("p.small", _last_done(state, sheet)),
        tag("p.label", words(asking, name=pad.names[seat])),
        data_say=True,
    )
    return tag("div.prompt", said, clock if pad.rules.time_limit else None)


def _correction(state: PadState, line: Line) -> Content:
    words, pad = state.words, state.pad
    written, save = pad.rounds[line.round], submit(words("pad.save"))
    fields: Content
    if line.turn is not None:
        typed = state.typed or forms.turn_as_typed(written.turns[line.turn])
        fields = forms.turn_fields(pad, typed, words), save
    elif written.totals:
        typed = state.typed or forms.totals_as_typed(written.totals)
        fields = forms.totals_fields(pad, typed, words), save
    else:
        fields = racks_fields(pad, state.typed or racks_as_typed(pad, line.round), words)
    title = words("pad.correcting", round=line.round + 1)
    is_written = line.turn is not None or written.racks or written.totals
    return [
        message(tag("p.title", title, tabindex=-1, data_focus=True)),
        form("correct", fields, about=str(line), fleeting=True),
        row(
            games.back_button(words), button(words("pad.remove"), "remove") if is_written else None
        ),
    ]
