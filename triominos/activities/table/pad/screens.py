"""What the score pad shows of the open game."""

from triominos.activities.core.actions import Fields
from triominos.activities.core.layout import beside
from triominos.activities.table.pad import forms, games, keypad
from triominos.activities.table.pad.jotter import as_tapped, drop_button, turns_waiting
from triominos.activities.table.pad.lines import LineId
from triominos.activities.table.pad.racks_form import racks_as_typed, racks_fields
from triominos.activities.table.pad.score_sheet import score_sheet, shown_round
from triominos.activities.table.pad.seating import seating_screen
from triominos.activities.table.pad.state import PadState, Screen
from triominos.activities.table.starting import dealing, start_draw
from triominos.engine.pad.written import Adjustment, ScoredRound
from triominos.engine.rules import Start
from triominos.views.charts.running_chart import running_chart
from triominos.views.controls import (
    button,
    device_field,
    fold,
    form,
    message,
    page_link,
    row,
    select,
    submit,
)
from triominos.views.markup import Content, Html, tag
from triominos.views.text.ledger import game_news, line_in_words, pad_scoreboard
from triominos.words import signed


def view(state: PadState) -> Content:
    if not state.game or state.screen is Screen.NEW:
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
        data_show="start" if state.correcting else state.entered,
        data_awake=not pad.standings.over,
    )
    return beside(
        top,
        turns_waiting(state.draft.noted, words) if pad.in_play else None,
        score_sheet(pad, state.listed, words),
        _putting_right(state),
        running_chart(pad, words),
        None if seat is None else fold(words("pad.options"), _options(state, seat)),
        games.rules_in_brief(pad, state.ours, words),
        row(
            button(words("pad.players"), "screen", Screen.PLAYERS),
            button(words("pad.rules"), "screen", Screen.RULES),
            button(words("pad.new"), "screen", Screen.NEW),
            button(words("pad.earlier"), "screen", Screen.EARLIER) if state.earlier_count else None,
            drop_button(state.draft.noted, words),
        ),
        fold(
            words("pad.files"),
            form("spreadsheet", device_field("decimal"), submit(words("pad.export_csv"), "")),
            row(button(words("pad.export_json"), "export"), games.import_button(words)),
        ),
    )


def _putting_right(state: PadState) -> Content:
    words, pad = state.words, state.pad
    disputes = page_link(words("pad.disputes"), "disputes", "button")
    if not pad.rounds:
        return row(disputes)
    index = shown_round(pad, state.listed)
    written = pad.rounds[index]
    latest = LineId(index, len(written.lines) - 1)
    return row(
        button(words("pad.forgotten"), "forgotten", latest, disabled=not written.turns),
        button(words("pad.adjust"), "screen", Screen.ADJUST),
        disputes,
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
    words, pad, scored = state.words, state.pad, state.pad.in_play
    undo, note = (state.undo_button(), state.redo_button()), state.reversal_note()
    this_round = f"{state.earlier_count} {len(pad.rounds)}"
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
    if state.asks_for_racks:
        typed = state.typed or racks_as_typed(pad, len(pad.rounds) - 1)
        return [
            _last_turn(state),
            tag("p.title", words("pad.round_ends"), data_say=True),
            form("racks", racks_fields(pad, len(pad.rounds) - 1, typed, words), about=this_round),
            row(undo, button(words("pad.play_on"), "play_on")),
        ]
    if scored:
        name = pad.names[keypad.whose_turn(state.draft, scored.tally)]
        keys = keypad.keypad(state.draft, scored.tally, name, undo, words)
        return _last_turn(state), _prompt(state, scored), keys
    if state.screen is Screen.TOTALS:
        fields = forms.totals_fields(pad, pad.seating, state.typed or Fields(), words)
        totals = form("totals", fields, submit(words("pad.save")), about=this_round)
        return totals, row(games.back_button(words))
    return [
        note,
        _who_starts(state),
        turns_waiting(state.draft.noted, words),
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


def _last_turn(state: PadState) -> Html:
    """Always as high, so that the keys below it stay where they are."""
    words, pad = state.words, state.pad
    index, lines = len(pad.rounds) - 1, pad.rounds[-1].lines
    who, said, keys = None, words("pad.first_turn"), None
    if state.draft.noted:
        said = words("jotter.again", turn=as_tapped(state.draft.noted[:1], words))
    elif lines:
        last, entry = LineId(index, len(lines) - 1), pad.scored[index].lines[-1]
        who = tag("span.who", tag("bdi", pad.names[entry.seat]), f" {signed(entry.points)} ")
        said = line_in_words(pad, index, len(lines) - 1, words)
        if turn := keypad.tile_just_laid(pad):
            other = button("✎", "edit", last, aria_label=words("pad.other_bonus"))
            keys = [*keypad.bonus_keys(turn.figure, pad.rules, words), other]
    return tag(
        "div.last-turn",
        tag("p", who, state.reversal or said, data_say=True),
        keys,
        role="group",
        aria_label=words("pad.last_turn"),
    )


def _prompt(state: PadState, scored: ScoredRound) -> Html:
    words, pad, draft = state.words, state.pad, state.draft
    seat = keypad.whose_turn(draft, scored.tally)
    clock = tag(
        "span.clock",
        role="timer",
        data_seconds=pad.rules.time_limit,
        data_turn=f"{state.earlier_count} {len(pad.rounds)} {len(pad.rounds[-1].turns)}",
        data_up=words("pad.time_up"),
    )
    asking = "pad.ask_tile" if keypad.by_numbers(draft, scored.tally) else "pad.ask_value"
    said = tag("p.label", words(asking, name=pad.names[seat]), data_say=True)
    return tag("div.prompt", said, clock if pad.rules.time_limit else None)


def _correction_fields(state: PadState, line: LineId) -> Content:
    words, pad, typed = state.words, state.pad, state.typed
    written, save = pad.rounds[line.round], submit(words("pad.save"))
    if line.number is None and not written.totals:
        return racks_fields(pad, line.round, typed or racks_as_typed(pad, line.round), words)
    if line.number is None:
        typed = typed or forms.totals_as_typed(written)
        return forms.totals_fields(pad, written.order, typed, words), save
    entry = written.every_line[line.number]
    if isinstance(entry, Adjustment):
        return forms.adjustment_fields(pad, typed or forms.adjustment_as_typed(entry), words), save
    return forms.turn_fields(pad, written.order, typed or forms.turn_as_typed(entry), words), save


def _forgotten_turn(state: PadState, line: LineId) -> Content:
    words, pad = state.words, state.pad
    lines = pad.rounds[line.round].lines
    number = min(line.number or 0, len(lines) - 1)
    typed = state.typed or Fields(before=str(number), seat=str(lines[number].seat))
    fields = forms.forgotten_turn_fields(pad, line.round, typed, words)
    title = words("pad.inserting", round=line.round + 1)
    return [
        message(tag("p.title", title, tabindex=-1, data_focus=True)),
        form("insert", fields, submit(words("pad.save")), about=str(line), fleeting=True),
        row(games.back_button(words)),
    ]


def _correction(state: PadState, line: LineId) -> Content:
    if state.screen is Screen.INSERT:
        return _forgotten_turn(state, line)
    words, pad, written = state.words, state.pad, state.pad.rounds[line.round]
    title = words("pad.correcting", round=line.round + 1)
    now = None if line.number is None else line_in_words(pad, line.round, line.number, words)
    is_written = line.number is not None or written.racks or written.totals
    among_turns = written.turns and line.number in range(len(written.lines))
    return [
        message(tag("p.title", title, tabindex=-1, data_focus=True), now and tag("p.small", now)),
        form("correct", _correction_fields(state, line), about=str(line), fleeting=True),
        row(
            games.back_button(words),
            button(words("pad.remove"), "remove") if is_written else None,
            button(words("pad.forgotten_before"), "forgotten", line) if among_turns else None,
        ),
    ]
