"""What the score pad shows of the open game."""

from triominos.activities.core.actions import Fields
from triominos.activities.core.layout import beside
from triominos.activities.table.pad import forms, games, keypad
from triominos.activities.table.pad.jotter import turns_waiting
from triominos.activities.table.pad.lines import LineId, lines
from triominos.activities.table.pad.racks_form import racks_as_typed, racks_fields
from triominos.activities.table.pad.seating import seating_screen
from triominos.activities.table.pad.state import PadState, Screen
from triominos.activities.table.starting import dealing, start_draw
from triominos.engine.pad.written import Adjustment, ScoredRound
from triominos.engine.rules import Start
from triominos.views.charts.running_chart import running_chart
from triominos.views.controls import button, device_field, fold, form, message, row, select, submit
from triominos.views.markup import Content, Html, tag
from triominos.views.text.ledger import game_news, line_in_words, pad_scoreboard


def view(state: PadState) -> Content:
    if not state.games or state.screen is Screen.NEW:
        return games.new_game(state)
    if state.screen is Screen.EARLIER:
        return games.earlier_games(state)
    if state.screen is Screen.RULES:
        return games.change_rules(state)
    if state.screen is Screen.PLAYERS:
        return seating_screen(state)
    return _game(state)


def _game(state: PadState) -> Content:
    words, pad = state.words, state.pad
    seat = keypad.whose_turn(state.draft, state.tally) if pad.in_play else None
    top = tag(
        "div.stack.pad",
        pad_scoreboard(pad, seat, words),
        game_news(pad.standings, pad.names, words),
        _correction(state, state.correcting) if state.correcting else _next_entry(state),
        data_show=state.entered,
        data_awake=not pad.standings.over,
    )
    return beside(
        top,
        lines(pad, state.listed, words),
        running_chart(pad, words),
        None if seat is None else fold(words("pad.options"), _options(state, seat)),
        games.rules_in_brief(pad, state.ours, words),
        row(
            button(words("pad.adjust"), "screen", Screen.ADJUST, disabled=not pad.rounds),
            button(words("pad.players"), "screen", Screen.PLAYERS),
            button(words("pad.rules"), "screen", Screen.RULES),
            button(words("pad.new"), "screen", Screen.NEW),
            button(words("pad.earlier"), "screen", Screen.EARLIER) if state.games[1:] else None,
        ),
        fold(
            words("pad.files"),
            form("spreadsheet", device_field("decimal"), submit(words("pad.export_csv"), "")),
            row(button(words("pad.export_json"), "export"), games.import_button(words)),
        ),
    )


def _options(state: PadState, seat: int) -> Content:
    words = state.words
    return [
        select(
            words("pad.whose_turn"), forms.named(state.pad, state.tally.order), seat, data_do="seat"
        ),
        row(button(words("pad.by_value" if state.draft.by_tile else "pad.by_tile"), "by_tile")),
    ]


def _next_entry(state: PadState) -> Content:
    """Whatever the scorekeeper has to write down next."""
    words, pad, sheet = state.words, state.pad, state.pad.in_play
    undo, note = (state.undo_button(), state.redo_button()), state.reversal_note()
    this_round = f"{len(state.games)} {len(pad.rounds)}"
    if state.screen is Screen.ADJUST:
        fields = forms.adjustment_fields(pad, state.typed or Fields(), words)
        adjust = form("adjust", fields, submit(words("pad.save")), fleeting=True)
        return (
            tag("p.title", words("pad.adjust"), data_say=True),
            adjust,
            row(games.back_button(words)),
        )
    if pad.standings.over:
        return note, row(undo, button(words("pad.new"), "screen", Screen.NEW, "main"))
    if sheet and (state.ending or (sheet.seems_over and state.draft.seat is None)):
        typed = state.typed or racks_as_typed(pad, len(pad.rounds) - 1)
        return [
            note,
            tag("p.title", words("pad.round_ends"), data_say=True),
            form("racks", racks_fields(pad, len(pad.rounds) - 1, typed, words), about=this_round),
            row(undo, button(words("pad.play_on"), "play_on")),
        ]
    if sheet:
        return _prompt(state, sheet), keypad.keypad(state.draft, sheet.tally, undo, words)
    if state.screen is Screen.TOTALS:
        fields = forms.totals_fields(pad, pad.seating, state.typed or Fields(), words)
        totals = form("totals", fields, submit(words("pad.save")), about=this_round)
        return totals, row(games.back_button(words))
    return [
        note,
        _who_starts(state),
        turns_waiting(state.jotted, words),
        row(undo, button(words("pad.totals"), "screen", Screen.TOTALS)),
    ]


def _who_starts(state: PadState) -> Content:
    words, pad = state.words, state.pad
    title = tag("p.title", words("pad.who_starts", round=len(pad.rounds) + 1), data_say=True)
    if state.start_draw:
        names = [pad.names[seat] for seat in pad.seating]
        place, shown = start_draw(names, pad.rules, state.start_draw, words)
        starts = words("starts.starter", name=names[place])
        onward = button(starts, "starter", pad.seating[place], "main", data_focus=True)
        return title, shown, row(onward, games.back_button(words))
    draw = form("start_draw", device_field("chance"), submit(words("pad.draw_for_us"), ""))
    return [
        title,
        tag("p.small", dealing(len(pad.seating), pad.rules, words)),
        tag("div.choices", (button(tag("bdi", pad.names[s]), "starter", s) for s in pad.seating)),
        draw if pad.rules.start is Start.DRAW else None,
    ]


def _last_done(state: PadState, sheet: ScoredRound) -> str:
    if state.reversal:
        return state.reversal
    if not sheet.lines:
        return state.words("pad.first_turn")
    pad = state.pad
    line = line_in_words(pad, len(pad.rounds) - 1, len(sheet.lines) - 1, state.words)
    return f"{pad.names[sheet.lines[-1].seat]}: {line}"


def _prompt(state: PadState, sheet: ScoredRound) -> Html:
    words, pad, draft = state.words, state.pad, state.draft
    seat = keypad.whose_turn(draft, sheet.tally)
    clock = tag(
        "span.clock",
        role="timer",
        data_seconds=pad.rules.time_limit,
        data_turn=f"{len(state.games)} {len(pad.rounds)} {len(pad.rounds[-1].turns)}",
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


def _correction_fields(state: PadState, line: LineId) -> Content:
    words, pad, typed = state.words, state.pad, state.typed
    written, save = pad.rounds[line.round], submit(words("pad.save"))
    if line.number is None and not written.totals:
        return racks_fields(pad, line.round, typed or racks_as_typed(pad, line.round), words)
    if line.number is None:
        typed = typed or forms.totals_as_typed(written)
        return forms.totals_fields(pad, written.order, typed, words), save
    entry = written.lines[line.number]
    if isinstance(entry, Adjustment):
        return forms.adjustment_fields(pad, typed or forms.adjustment_as_typed(entry), words), save
    return forms.turn_fields(pad, written.order, typed or forms.turn_as_typed(entry), words), save


def _correction(state: PadState, line: LineId) -> Content:
    words, written = state.words, state.pad.rounds[line.round]
    fields = _correction_fields(state, line)
    title = words("pad.correcting", round=line.round + 1)
    is_written = line.number is not None or written.racks or written.totals
    return [
        message(tag("p.title", title, tabindex=-1, data_focus=True)),
        form("correct", fields, about=str(line), fleeting=True),
        row(
            games.back_button(words), button(words("pad.remove"), "remove") if is_written else None
        ),
    ]
