"""What the practice game shows: a turn, the hand-over and the end of a round."""

from dataclasses import replace
from typing import NamedTuple

from triominos.activities.core import hand
from triominos.activities.core.layout import beside
from triominos.activities.play import coaching, review
from triominos.activities.play.above_table import above_the_table, after_move, move_line
from triominos.activities.play.game_in_play import GameInPlay
from triominos.activities.play.state import PlayState
from triominos.engine.tiles import Tile
from triominos.teaching import coach
from triominos.views.board.drawing import loose_tile
from triominos.views.board.rack import rack
from triominos.views.board.scene import Scene, table_top
from triominos.views.controls import button, message, row
from triominos.views.markup import Content, Html, tag
from triominos.views.rules.our_rules import rules_of_game
from triominos.views.text.ledger import game_news, ledger
from triominos.views.text.moves import after_draw, draw_or_pass, playable, tell_end, top_scorers
from triominos.views.text.names import about
from triominos.views.text.sums import verdict_lines
from triominos.words import Words

_COVER = tag("div.rack.covered")


class Layout(NamedTuple):
    next_up: str
    scene: Scene
    panel: Content


def view(state: PlayState) -> Html:
    game, words = state.game, state.words
    play = game.round
    scene, happened = _last_move(state, game)
    next_up, scene, panel = _layout(state, game, scene)
    remark = None if play.end else coaching.remark(state, game)
    told = [
        tag("p.small", state.reversal or happened),
        tag("p.label", next_up),
        tag("p.remark", remark) if remark else None,
    ]
    above = above_the_table(play, game.names, game.standings.totals, told, words)
    just_dealt = not game.moves and state.holder is None
    drawn = _draw_for_start(game, words) if just_dealt else None
    pool = words("board.pool", count=len(play.pool))
    return tag(
        "div.game",
        beside(
            tag("div.stack", above, drawn, table_top(scene, words)),
            panel,
            None if play.end else game_news(game.standings, game.names, words),
            tag("p.small", f"{words('play.round', round=len(game.record.rounds))} · {pool}"),
            ledger(play.ledger, game.names, words) if play.ledger else None,
            tag("p.small", rules_of_game(game.rules, state.ours, words)),
            row(
                button(words("coach.turn_off" if state.coached else "coach.turn_on"), "coach"),
                button(words("play.save"), "export"),
                button(words("pad.new"), "new"),
            ),
        ),
        data_show="start" if state.bring_into_view else None,
    )


def _last_move(state: PlayState, game: GameInPlay) -> tuple[Scene, str]:
    play, words = game.round, state.words
    if not game.moves:
        starts = about(game.names[play.seat], f"play.starts.{game.rules.start}", words)
        return Scene(play.board, frame=play.board.gaps), starts
    before, move = game.before(len(game.moves) - 1), game.moves[-1]
    line = move_line(before, move, game.names[before.seat], words)
    return after_move(before, move, moving=state.moved), line


def _draw_for_start(game: GameInPlay, words: Words) -> Html | None:
    """Each player with the tile that they drew, and one more for each tie."""
    draws = game.drawn_for_start()

    def drawn(tile: Tile) -> Html:
        return tag("span", loose_tile(tile, words("board.tile", tile=tile)), tile.value)

    players = (
        tag("li", tag("bdi", name), (drawn(draw[seat]) for draw in draws if seat in draw))
        for seat, name in enumerate(game.names)
    )
    return tag("ul.start-draw", players, aria_label=words("play.drawn")) if draws else None


def _layout(state: PlayState, game: GameInPlay, scene: Scene) -> Layout:
    words, play, viewer = state.words, game.round, state.viewer(game)
    name, history = game.names[play.seat], _take_back_and_redo(state, game)
    if play.end:
        return Layout(words("play.round_over"), scene, _round_over(state, game))
    if viewer == play.seat:
        return _turn(state, game, scene)
    if game.shares_a_phone and viewer is not None:
        read = button(words("play.read"), "pass_on", look="main", data_focus=True)
        return Layout(
            words("play.private", name=game.names[viewer]), scene, [_COVER, _buttons(read, history)]
        )
    if game.computer_to_move:
        tiles = _COVER if viewer is None else rack(play.racks[viewer], words, playable=[])
        return Layout(words("play.thinking", name=name), scene, [tiles, _buttons(None, history)])
    show = button(words("play.show_tiles", name=name), "holder", play.seat, "main", data_focus=True)
    return Layout(
        words("play.hand_over", name=name),
        scene,
        [tag("div.rack.covered", show), _buttons(None, history)],
    )


def _buttons(ending: Content, history: Content) -> Html:
    """Each group keeps its side from screen to screen, and the way to a rack is on the rack.

    So a second tap on what ends a turn neither shows a rack nor takes a move back.
    """
    return tag("div.turn-buttons", row(ending), row(history))


def _take_back_and_redo(state: PlayState, game: GameInPlay) -> Content:
    words = state.words
    return [
        button(words("play.take_back"), "undo", disabled=game.last_by_a_person is None),
        button(words("undo.redo"), "redo") if state.taken_back else None,
    ]


def _turn(state: PlayState, game: GameInPlay, scene: Scene) -> Layout:
    words, play = state.words, game.round
    scene, hinted = replace(scene, slots=play.board.gaps), None
    said = message(tag("p", after_draw(play, words)), show=True) if play.draws else None
    if state.refusal:
        scene = Scene(play.board, play.board.gaps, verdict=state.refusal, moving=True)
        advice = hand.rotate_advice(play.board, state.refusal, words)
        said = message(verdict_lines(state.refusal, words), advice, tone="bad", show=True)
    elif state.hinting:
        if hint := coach.hint(play.sight()):
            hinted = hint.verdict.placement.tile
            scene = Scene(play.board, play.board.gaps, [hint.verdict.placement.cell])
        told = coaching.hint_words(play.sight(), hint, words)
        said = message(tag("p", told), tone="note", show=True)
    tiles, tried = play.racks[play.seat], hand.next_rotation(state.refusal)
    ask = button(words("coach.hint"), "hint") if state.coached else None
    panel = [
        rack(tiles, words, playable=playable(play), hinted=hinted, tried=tried),
        _buttons([draw_or_pass(play, words), ask], _take_back_and_redo(state, game)),
        said,
    ]
    whose = "play.turn_of" if game.shares_a_phone else "play.turn"
    return Layout(words(whose, name=game.names[play.seat]), scene, panel)


def _round_over(state: PlayState, game: GameInPlay) -> Content:
    words, play = state.words, game.round
    if game.standings.over:
        news = game_news(game.standings, game.names, words)
        onward = button(words("play.again"), "new", look="main", data_focus=True)
    else:
        best = top_scorers(play, game.names)
        key = "play.round_shared" if best[1:] else "play.round_won"
        said = about(words.listing(best), key, words, points=max(play.scores))
        news = message(tag("p.title", said), tone="good")
        onward = button(words("play.next_round"), "deal", look="main", data_focus=True)
    return [
        news,
        row(onward, button(words("play.review"), "review", 0), _take_back_and_redo(state, game)),
        message(tell_end(play, game.names, words)),
        review.costliest_moments(game, words),
    ]
