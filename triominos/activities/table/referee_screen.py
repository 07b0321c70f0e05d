"""What the referee shows."""

from triominos.activities.core.layout import beside
from triominos.activities.table.referee_state import Mode, RefereeState
from triominos.documents.position import Position, write_position
from triominos.engine.grid import Cell, corner_name, touching
from triominos.engine.tiles import TileSet
from triominos.views.board.gaps import gap_lines
from triominos.views.board.scene import Scene, table_top
from triominos.views.controls import button, chips, local_button, message, page_link, row, select
from triominos.views.markup import Content, Html, tag
from triominos.views.rules import ruling
from triominos.views.rules.our_rules import whose_rules
from triominos.views.rules.rulebook import rule_set_names

BLANK_SHEET = [Cell(row, col) for row in range(-2, 2) for col in range(-4, 5)]


def view(state: RefereeState) -> Content:
    words, empty = state.words, not state.link
    as_question = write_position(Position(state.dispute))
    modes = {str(mode): words(f"referee.mode.{mode}") for mode in Mode}
    return [
        chips(words("referee.modes"), "mode", modes, state.mode),
        beside(
            table_top(_scene(state), words, state.tapped),
            _panel(state),
            row(
                state.undo_button(),
                state.redo_button(),
                button(words("referee.clear"), "clear", disabled=empty),
            ),
            state.reversal_note(),
            _rules(state),
            row(
                local_button(words("referee.share"), "copy-link", disabled=empty),
                button(words("referee.picture"), "picture", disabled=empty),
                None if empty else page_link(words("own.make"), f"teach#{as_question}", "button"),
            ),
        ),
    ]


def _scene(state: RefereeState) -> Scene:
    board, cell = state.copied, state.tapped
    slots = {other for laid in board.cells for other in touching(laid)}
    if not (board and state.from_link):
        slots.update(BLANK_SHEET)
    overlay, verdict = None, None
    if cell and None in state.corners:
        overlay = ruling.half_entered(cell, state.corners)
    elif cell and state.tapped_tile:
        overlay = ruling.cursor(cell)
    elif not cell and state.mode is Mode.JUDGE:
        board, verdict = state.dispute.board, state.dispute.verdict
    return Scene(
        board,
        slots=sorted(slots),
        targets=[cell] if cell and state.mode is Mode.GAP else [],
        verdict=verdict,
        asked=state.entered,
        tap="tap",
        overlay=overlay,
        trial=True,
    )


def _panel(state: RefereeState) -> Content:
    words, cell = state.words, state.tapped
    if not cell:
        if state.mode is Mode.JUDGE and (verdict := state.dispute.verdict):
            return ruling.ruling(state.dispute.board, verdict, words)
        return message(tag("p", words(f"referee.help.{state.mode}")))
    if laid := state.tapped_tile:
        judge = button(words("referee.judge"), "judge", look="main", data_focus=True)
        remove = button(words("referee.remove"), "remove")
        return _question(words("referee.chosen", tile=laid.tile), row(judge, remove))
    if state.mode is Mode.GAP:
        return message(gap_lines(state.copied, cell, words), show=True)
    if fitting := state.entered:
        yes = button(words("referee.yes"), "confirm", look="main", data_focus=True)
        no = button(words("referee.no"), "differs")
        return _question(words("referee.is_it", tile=fitting.tile), row(yes, no))
    return _number_keys(state, cell)


def _question(text: str, *answers: Content) -> Html:
    return tag("div.stack", tag("p.label", text, data_say=True), *answers, data_show=True)


def _number_keys(state: RefereeState, cell: Cell) -> Html:
    words, numbers = state.words, state.rules.tile_set.numbers
    corner = words(f"corner.{corner_name(cell, state.corners.index(None))}")
    keys = (
        button(n, "number", n, data_focus=state.just_tapped and n == numbers[0], data_repeats=True)
        for n in numbers
    )
    filled_in = state.mode is Mode.COPY and any(n is not None for n in state.copied.needs(cell))
    return _question(
        words("referee.number", corner=corner),
        tag("div.numbers-pad.one-row", keys),
        row(button(words("referee.other_numbers"), "differs")) if filled_in else None,
    )


def _rules(state: RefereeState) -> Content:
    words, rules = state.words, state.rules
    boxes = {str(tile_set): words(f"option.{tile_set}") for tile_set in TileSet}
    return [
        select(words("rule_set.label"), rule_set_names(words), rules.name, data_do="sheet"),
        select(words("setting.tile_set"), boxes, rules.tile_set, data_do="box"),
        whose_rules(rules, state.ours, words),
    ]
