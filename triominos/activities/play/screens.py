"""What the practice game shows: a turn, the hand-over, the end of a round and its review."""

from dataclasses import replace
from typing import TYPE_CHECKING

from triominos.activities.core import hand
from triominos.activities.core.layout import beside, rules_note
from triominos.activities.play import coaching
from triominos.activities.play.above_table import above_the_table, just_laid, move_line
from triominos.activities.play.game_in_play import GameInPlay
from triominos.documents.dispute import Dispute, write_dispute
from triominos.engine.tiles import Placement
from triominos.teaching import coach
from triominos.views.controls import button, message, page_link, row
from triominos.views.ledger import game_news, ledger
from triominos.views.markup import Content, Html, tag
from triominos.views.moves import after_draw, draw_or_pass, playable, stepper, tell_end, tell_move
from triominos.views.rack import rack, tile_row
from triominos.views.scene import Scene, table_top
from triominos.views.sums import verdict_lines
from triominos.words import Words

if TYPE_CHECKING:
    from triominos.activities.play.activity import Play


def game(state: "Play", sitting: GameInPlay) -> Content:
    words, play = state.words, sitting.play
    if state.reviewing is not None:
        return _review(sitting, state.reviewing, words)
    scene, happened = _last_move(sitting, words)
    if play.end:
        next_up, panel = words("play.round_over"), _round_over(state, sitting)
    elif sitting.computer_to_move:
        next_up, panel = (
            words("play.thinking", name=sitting.names[play.seat]),
            _waiting(state, sitting),
        )
    elif sitting.people[1:] and state.holder != play.seat:
        next_up, panel = (
            words("play.hand_over", name=sitting.names[play.seat]),
            _hand_over(state, sitting),
        )
    else:
        next_up = words(
            "play.turn_of" if sitting.people[1:] else "play.turn", name=sitting.names[play.seat]
        )
        scene, panel = _turn(state, sitting, scene)
    above = above_the_table(play, sitting.names, sitting.game.totals, (happened, next_up), words)
    pool = words("board.pool", count=len(play.pool))
    return tag(
        "div.game",
        beside(
            tag("div.stack", above, table_top(scene, words)),
            panel,
            game_news(sitting.game.standings, sitting.names, words) if not play.end else None,
            tag("p.small", f"{words('play.round', round=len(sitting.game.rounds))} · {pool}"),
            ledger(play.ledger, sitting.names, words) if play.ledger else None,
            rules_note(sitting.rules, words),
            row(
                button(words("coach.turn_off" if state.coached else "coach.turn_on"), "coach"),
                button(words("play.save"), "export"),
                button(words("pad.new"), "new", "yes"),
            ),
        ),
        data_show="start" if state.arrived else None,
    )


def _last_move(sitting: GameInPlay, words: Words) -> tuple[Scene, str]:
    play = sitting.play
    if not sitting.moves:
        starts = words(f"play.starts.{sitting.rules.start}", name=sitting.names[play.seat])
        return Scene(play.board, frame=play.board.gaps), starts
    before, move = sitting.before(len(sitting.moves) - 1), sitting.moves[-1]
    scene = Scene(before.board, verdict=just_laid(before, move), frame=play.board.gaps)
    return scene, move_line(before, move, sitting.names[before.seat], words)


def _take_back(sitting: GameInPlay, words: Words) -> Html:
    return button(words("play.take_back"), "undo", disabled=sitting.last_by_a_person is None)


def _remarks(state: "Play", sitting: GameInPlay) -> Html | None:
    """They name tiles on a rack, so only whoever made the move may see them."""
    step = sitting.last_by_a_person
    if not state.coached or step is None:
        return None
    if sitting.people[1:] and state.holder != sitting.movers[step]:
        return None
    said = coaching.remarks(sitting, step, state.words)
    fresh = step == len(sitting.moves) - 1
    title = tag("p.label", state.words("coach.says"))
    return tag("div.message.note", title, said, data_say=fresh, data_show=fresh) if said else None


def _turn(state: "Play", sitting: GameInPlay, scene: Scene) -> tuple[Scene, Content]:
    words, play = state.words, sitting.play
    scene, hinted = replace(scene, slots=play.board.gaps), None
    said = message(tag("p", after_draw(play, words))) if play.draws else None
    if state.refusal:
        scene = Scene(play.board, play.board.gaps, verdict=state.refusal)
        advice = hand.turn_advice(play.board, state.refusal, words)
        said = message(verdict_lines(state.refusal, words), advice, tone="bad", show=True)
    elif state.hinting:
        if hint := coach.hint(play.sight()):
            hinted = hint.verdict.placement.tile
            scene = Scene(play.board, play.board.gaps, [hint.verdict.placement.cell])
        said = message(
            tag("p", coaching.hint_words(play.sight(), hint, words)), tone="note", show=True
        )
    tiles, tried = play.racks[play.seat], hand.next_turn(state.refusal)
    return scene, [
        rack(tiles, words, playable=playable(play), hinted=hinted, tried=tried),
        row(
            draw_or_pass(play, words),
            button(words("coach.hint"), "hint") if state.coached else None,
            _take_back(sitting, words),
        ),
        said,
        _remarks(state, sitting),
    ]


def _waiting(state: "Play", sitting: GameInPlay) -> Content:
    words, alone = state.words, len(sitting.people) == 1
    tiles = sitting.play.racks[sitting.people[0]] if alone else []
    return [
        rack(tiles, words, playable=[]) if alone else None,
        row(_take_back(sitting, words)),
        _remarks(state, sitting),
    ]


def _hand_over(state: "Play", sitting: GameInPlay) -> Content:
    words, seat = state.words, sitting.play.seat
    if said := _remarks(state, sitting):
        read = button(words("play.read"), "holder", look="main", data_focus=True)
        return said, row(_take_back(sitting, words), read)
    show = words("play.show_tiles", name=sitting.names[seat])
    return row(button(show, "holder", seat, "main", data_focus=True), _take_back(sitting, words))


def _round_over(state: "Play", sitting: GameInPlay) -> Content:
    words, over = state.words, sitting.game.over
    onward = (words("play.again"), "new", "yes") if over else (words("play.next_round"), "deal", "")
    return [
        game_news(sitting.game.standings, sitting.names, words),
        message(tell_end(sitting.play, sitting.names, words)),
        row(
            button(*onward, "main", data_focus=True),
            button(words("play.review"), "review", 0),
            _take_back(sitting, words),
        ),
        coaching.costliest_moments(sitting, words),
    ]


def _review(sitting: GameInPlay, step: int, words: Words) -> Content:
    before, steps = sitting.before(max(step - 1, 0)), len(sitting.moves)
    name = sitting.names[before.seat]
    scene, said, link = Scene(before.board), None, None
    if step:
        move = sitting.moves[step - 1]
        scene, lines = tell_move(before, move, name, words)
        by_a_person = before.seat in sitting.people
        said = message(lines, coaching.remarks(sitting, step - 1, words) if by_a_person else None)
        link = write_dispute(
            Dispute(before.board, move if isinstance(move, Placement) else None, sitting.rules)
        )
    return tag(
        "div.game",
        beside(
            table_top(scene, words),
            stepper(step, steps, words),
            tag("p.small", words("replay.step", step=step, steps=steps)),
            said,
            tag("p.label", words("play.held", name=name)),
            tile_row(before.racks[before.seat], words),
            row(
                page_link(words("coach.to_referee"), f"referee#{link}", "button") if link else None,
                button(words("play.end_review"), "review"),
            ),
        ),
        data_show="start",
    )
