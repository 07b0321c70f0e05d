"""Looking for a better move than the one that was made, before the coach shows it."""

from triominos.activities.core import hand
from triominos.activities.core.actions import stale
from triominos.activities.core.layout import beside
from triominos.activities.play import coaching
from triominos.activities.play.state import PlayState
from triominos.engine.round import Round
from triominos.engine.tiles import Placement
from triominos.teaching import coach
from triominos.teaching.advantages import Why
from triominos.teaching.coach import Advice, SecondTry
from triominos.views.board import drawing
from triominos.views.board.rack import rack
from triominos.views.board.scene import Scene, table_top
from triominos.views.controls import button, message, row
from triominos.views.markup import Content, Html, tag
from triominos.views.text.moves import playable
from triominos.views.text.sums import headline, verdict_lines, verdict_sum


def view(state: PlayState, step: int) -> Html:
    game, words, tried = state.game, state.words, state.tried
    if not (criticism := game.criticism(step)):
        raise stale()
    before, made = game.before(step - 1), game.moves[step - 1]
    outcome = None
    if tried and tried.legal:
        outcome = coach.second_try(before.sight(), made, tried.placement)
    if state.showing_better or outcome is SecondTry.BEST:
        scene, panel = _solved(state, step, before, criticism.better)
    else:
        scene, panel = _asking(state, step, before, outcome)
    title = tag("strong", words("coach.moment", step=step), ". ")
    heading = tag("p", title, coaching.move_made(game, step, words))
    focus = made.cell if isinstance(made, Placement) and not scene.verdict else None
    table = tag("div.stack", heading, table_top(scene, words, focus))
    return tag("div.one-screen", beside(table, panel), data_show="start")


def _asking(
    state: PlayState, step: int, before: Round, outcome: SecondTry | None
) -> tuple[Scene, Content]:
    words, board, tried, made = state.words, before.board, state.tried, state.game.moves[step - 1]
    faint = None
    if tried and outcome:
        judged = words(f"coach.tried.{outcome}", sum=verdict_sum(tried, words))
        said = message(tag("p", judged), tone="note")
    elif tried:
        advice = hand.rotate_advice(board, tried, words)
        said = message(verdict_lines(tried, words), advice, tone="bad")
    else:
        faint = drawing.laid_tile(made, "planned") if isinstance(made, Placement) else None
        said = message(tag("p", words("coach.find_other" if faint else "coach.find")), tone="note")
    tiles = before.racks[before.seat]
    return Scene(board, board.gaps, verdict=tried, overlay=faint, trial=True), [
        said,
        rack(tiles, words, playable=playable(before), tried=hand.next_rotation(tried)),
        row(button(words("coach.give_up"), "better", step), _to_result(state)),
    ]


def _solved(state: PlayState, step: int, before: Round, better: Advice) -> tuple[Scene, Content]:
    game, words, tried = state.game, state.words, state.tried
    scene = _better_scene(before, better)
    said: Content = tag("p", coaching.better_words(better, game.rules, words))
    if tried and tried.placement == better.verdict.placement:
        said = headline("✓", words("coach.found")), said
    elif tried:
        scene = Scene(before.board, verdict=tried, moving=True)
        compare = row(button(words("coach.show_own"), "better", step))
        said = headline("✓", words("coach.as_good")), compare
    steps = game.costliest_steps()
    later = steps[steps.index(step) + 1 :] if step in steps else []
    onward = button(words("coach.next"), "try", later[0], "main") if later else _to_result(state)
    return scene, [
        message(said, tone="good" if tried else "note"),
        row(button(words("coach.show_made"), "review", step, data_focus=True), onward),
    ]


def _to_result(state: PlayState) -> Html:
    return button(state.words("play.end_review"), "review")


def _better_scene(before: Round, better: Advice) -> Scene:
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
