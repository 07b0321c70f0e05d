"""A round's moves in words, and the controls that make them or step through them."""

from collections.abc import Sequence

from triominos.engine.round import DRAW, PASS, Move, Round
from triominos.engine.tiles import Tile
from triominos.views.board.scene import Scene
from triominos.views.controls import button, row
from triominos.views.markup import Content, Html, tag
from triominos.views.text.endings import racks_and_sums
from triominos.views.text.names import about
from triominos.views.text.sums import headline, verdict_lines, worked_sum
from triominos.words import Words, signed


def draw_or_pass(play: Round, words: Words) -> Html:
    """Whichever of the two is open, with its price."""
    if play.can_pass:
        price = play.turn_score(PASS)[-1].points
        return button(words("board.pass", points=signed(price)), PASS)
    price = play.turn_score(DRAW)[-1].points
    return button(words("board.draw", points=signed(price)), DRAW, disabled=not play.can_draw)


def after_draw(play: Round, words: Words) -> str:
    fits = bool(play.placements())
    said = [
        words("turn.drew", tile=play.racks[play.seat][-1]),
        words("turn.drew_fits" if fits else "turn.drew_no_fit"),
    ]
    if play.can_pass and not fits:
        said.append(words("turn.must_pass"))
    return " ".join(said)


def playable(play: Round) -> Sequence[Tile] | None:
    """The tiles that may be picked up, where that is not all of them."""
    if play.draws:
        return play.racks[play.seat][-1:]
    return None if play.board else [placement.tile for placement in play.placements()]


def tell_move(before: Round, move: Move, name: str, words: Words) -> tuple[Scene, Content]:
    """The table after a move, and the move in words."""
    turn = before.turn_score(move)
    if move == DRAW:
        paid = worked_sum(turn, words)
        told = about(name, "replay.drew", words, tile=before.pool[0])
        return Scene(before.board), [tag("p", told), headline("−", paid)]
    if move == PASS:
        paid = worked_sum(turn, words)
        return Scene(before.board), [
            tag("p", about(name, "replay.passed", words)),
            headline("−", paid),
        ]
    verdict = before.board.judge(move, before.rules)
    lines = [tag("p", about(name, "replay.laid", words)), verdict_lines(verdict, words, turn)]
    return Scene(before.board, verdict=verdict), lines


def top_scorers(play: Round, names: Sequence[str]) -> list[str]:
    scores = play.scores
    return [name for name, score in zip(names, scores, strict=True) if score == max(scores)]


def tell_end(play: Round, names: Sequence[str], words: Words) -> Content:
    """How a round ended, and what the racks came to."""
    out = "" if play.first_out is None else names[play.first_out]
    told = tag("p", tag("strong", about(out, f"replay.{play.end}", words)))
    return told, racks_and_sums(play.racks, names, play.rules, words, play.first_out)


def stepper(step: int, steps: int, words: Words) -> Html:
    """Relative steps, so that quick taps add up even before the view has caught up."""
    return row(
        button("«", "step", -steps, aria_label=words("replay.first"), disabled=step == 0),
        button(words("board.back"), "step", -1, disabled=step == 0, data_repeats=True),
        button(words("board.next"), "step", 1, "main", disabled=step == steps, data_repeats=True),
        button("»", "step", steps, aria_label=words("replay.last"), disabled=step == steps),
    )
