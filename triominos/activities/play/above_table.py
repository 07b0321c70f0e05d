"""The parts of a game's view that the practice game and the guided round share."""

from collections.abc import Sequence

from triominos.engine.round import DRAW, PASS, Move, Round
from triominos.engine.tiles import Placement
from triominos.engine.verdict import Verdict
from triominos.views.ledger import scoreboard
from triominos.views.markup import Content, Html, tag
from triominos.views.sums import worked_sum
from triominos.words import Words


def just_laid(before: Round, move: Move) -> Verdict | None:
    return None if move in (DRAW, PASS) else before.board.judge(move, before.rules)


def move_line(before: Round, move: Move, name: str, words: Words) -> str:
    """A turn so far in one line. It gives away no drawn tile."""
    corners = move.corners if isinstance(move, Placement) else ()
    return f"{name}: {worked_sum(before.turn_score(move), words, corners)}"


def above_the_table(
    play: Round, names: Sequence[str], totals: Sequence[int], lines: Sequence[str], words: Words
) -> Content:
    held = [words("replay.tiles", count=len(rack)) for rack in play.racks]
    return scoreboard(names, totals, None if play.end else play.seat, held), _prompt(*lines)


def _prompt(happened: str, next_up: str) -> Html:
    return tag("div.told", tag("p.small", happened), tag("p.label", next_up), data_say=True)
