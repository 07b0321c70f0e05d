"""Looking back on a finished round, move by move."""

from triominos.activities.core.layout import beside
from triominos.activities.play import coaching
from triominos.activities.play.game_in_play import GameInPlay
from triominos.activities.play.state import PlayState
from triominos.documents.dispute import Dispute, write_dispute
from triominos.documents.position import Position, write_position
from triominos.engine.round import Round
from triominos.views.board.rack import tile_row
from triominos.views.board.scene import Scene, table_top
from triominos.views.controls import button, message, page_link, row
from triominos.views.markup import Content, Html, tag
from triominos.views.text.moves import stepper, tell_move
from triominos.views.text.names import about
from triominos.words import Words


def costliest_moments(game: GameInPlay, words: Words) -> Content:
    if not game.people:
        return None
    steps = game.costliest_steps()
    told = (
        tag(
            "div.message.note",
            tag("p.label", words("coach.moment", step=step)),
            tag("p", coaching.move_made(game, step, words)),
            row(button(words("coach.try_again"), "try", step)),
        )
        for step in steps
    )
    return tag("p.label", words("coach.costliest" if steps else "coach.faultless")), told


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
            tag("p.label", about(name, "play.held", words)),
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
    if not game.criticism(step):
        return scene, message(lines)
    invitation = tag("p", words("coach.sees_better"))
    again = row(button(words("coach.try_again"), "try", step))
    return scene, [message(invitation, again, tone="note"), message(lines)]
