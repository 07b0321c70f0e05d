"""The parts of a game's view that the practice game and the guided round share."""

from collections.abc import Sequence

from triominos.engine.round import Move, Round
from triominos.engine.tiles import Placement
from triominos.views.board.scene import Scene
from triominos.views.markup import Content, tag
from triominos.views.text.ledger import scoreboard
from triominos.views.text.sums import worked_sum
from triominos.words import Words


def after_move(before: Round, move: Move, *, moving: bool) -> Scene:
    if not isinstance(move, Placement):
        return Scene(before.board, frame=before.board.gaps)
    verdict = before.board.judge(move, before.rules)
    return Scene(before.board, verdict=verdict, frame=before.board.place(move).gaps, moving=moving)


def move_line(before: Round, move: Move, name: str, words: Words) -> str:
    """A turn so far in one line. It gives away no drawn tile."""
    corners = move.corners if isinstance(move, Placement) else ()
    return words.labelled(name, worked_sum(before.turn_score(move), words, corners))


def above_the_table(
    play: Round, names: Sequence[str], totals: Sequence[int], told: Content, words: Words
) -> Content:
    """The scores, and `told`: what has just happened and who is next."""
    held = [words("replay.tiles", count=len(rack)) for rack in play.racks]
    scores = scoreboard(names, totals, None if play.end else play.seat, held)
    return scores, tag("div.told", told, data_say=True)
