"""Looking back on a finished round, with the coach's better moves."""

from dataclasses import replace

from triominos.activities.core.layout import beside
from triominos.activities.play import coaching
from triominos.activities.play.game_in_play import GameInPlay
from triominos.activities.play.state import PlayState
from triominos.documents.dispute import Dispute, write_dispute
from triominos.documents.position import Position, write_position
from triominos.engine.round import Round
from triominos.engine.tiles import Placement
from triominos.teaching import coach
from triominos.teaching.advantages import Why
from triominos.views.board import drawing
from triominos.views.board.rack import tile_row
from triominos.views.board.scene import Scene, table_top
from triominos.views.controls import button, message, page_link, row
from triominos.views.markup import Content, Html, tag
from triominos.views.text.moves import stepper, tell_move
from triominos.words import Words


def costliest_moments(game: GameInPlay, words: Words) -> Content:
    if not game.people:
        return None
    moments = coach.costliest(game.before(0), game.moves, game.people)
    told = (
        tag(
            "div.message.note",
            tag(
                "p.label", words("coach.moment", step=step + 1, name=game.names[game.movers[step]])
            ),
            tag("p", coaching.better_words(criticism.better, words)),
            row(button(words("coach.show_better"), "better", step + 1)),
        )
        for step, criticism in moments.items()
    )
    return tag("p.label", words("coach.costliest" if moments else "coach.faultless")), told


def view(state: PlayState, step: int) -> Html:
    game, words = state.game, state.words
    before = game.before(max(step - 1, 0))
    name = game.names[before.seat]
    scene, said = _move(state, game, before, step) if step else (Scene(before.board), None)
    shown = scene.verdict.placement if scene.verdict else None
    dispute = Dispute(before.board, shown, game.rules)
    link = write_dispute(dispute)
    as_question = write_position(Position(dispute, before.racks[before.seat]))
    where = tag("p.small", words("replay.step", step=step, steps=len(game.moves)))
    return tag(
        "div.game",
        beside(
            tag("div.stack", where, table_top(scene, words)),
            stepper(step, len(game.moves), words),
            said,
            tag("p.label", words("play.held", name=name)),
            tile_row(before.racks[before.seat], words),
            row(
                page_link(words("coach.to_referee"), f"referee#{link}", "button") if step else None,
                page_link(words("own.make"), f"teach#{as_question}", "button") if step else None,
                button(words("play.end_review"), "review"),
            ),
        ),
        data_show="start",
    )


def _move(state: PlayState, game: GameInPlay, before: Round, step: int) -> tuple[Scene, Content]:
    words, move = state.words, game.moves[step - 1]
    scene, lines = tell_move(before, move, game.names[before.seat], words)
    criticism = coach.criticism(before.sight(), move) if before.seat in game.people else None
    if not criticism:
        return scene, message(lines)
    better = criticism.better
    advice = tag("p", coaching.better_words(better, words))
    if state.showing_better:
        back = button(words("coach.show_made"), "review", step, data_focus=True)
        return _better_scene(before, better), message(advice, row(back), tone="note")
    if better.advantage.why is Why.SAFER and (closer := better.advantage.closer):
        scene = replace(scene, targets=[closer.placement.cell])
    show = button(words("coach.show_better"), "better", step)
    return scene, [message(advice, row(show), tone="note"), message(lines)]


def _better_scene(before: Round, better: coach.Advice) -> Scene:
    """The coach's move, with a faint copy of each tile that is to follow it."""
    why, closer, first, *_ = better.advantage
    planned: list[Placement] = []
    if closer and why in (Why.SETS_UP, Why.SETS_UP_IN_TWO):
        planned = [first, closer.placement] if first else [closer.placement]
    return Scene(
        before.board,
        verdict=better.verdict,
        frame=[placement.cell for placement in planned],
        overlay=[drawing.laid_tile(placement, "planned") for placement in planned],
        moving=True,
    )
