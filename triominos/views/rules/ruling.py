"""The referee's ruling, on the page and as a picture to keep."""

from collections.abc import Sequence
from textwrap import wrap

from triominos.documents.dispute import Dispute
from triominos.engine.board import Board
from triominos.engine.grid import Cell
from triominos.engine.rules import RULE_SETS, Rules
from triominos.engine.verdict import Verdict
from triominos.views.board import drawing
from triominos.views.board.scene import Scene, layers
from triominos.views.controls import message
from triominos.views.markup import Html, tag
from triominos.views.rules.rulebook import agreeing
from triominos.views.text.sums import rules_name, verdict_lines, verdict_sum
from triominos.words import Words

CAPTION_WIDTH, CAPTION_LETTERS, CAPTION_LINE = 520, 44, 26


def ruling(board: Board, verdict: Verdict, words: Words) -> Html:
    others = {
        words(f"rule_set.{name}"): board.judge(
            verdict.placement, Rules(name=name, tile_set=board.tile_set)
        )
        for name in RULE_SETS
    }
    sums = (
        (name, verdict_sum(v, words)) for name, v in others.items() if v.points != verdict.points
    )
    differing = [tag("p.small", words.labelled(*each)) for each in agreeing(sums, words)]
    remark = tag("p.small.label", words("referee.differs" if differing else "referee.same"))
    tone = "good" if verdict.legal else "bad"
    return message(verdict_lines(verdict, words), remark, differing, tone=tone, show=True)


def half_entered(cell: Cell, corners: Sequence[int | None]) -> Html:
    """A tile whose next corner is being asked for."""
    asked = corners.index(None)
    shown = tuple("?" if index == asked else number for index, number in enumerate(corners))
    tile = drawing.at(
        drawing.middle(cell), tag("g.tile.asked", drawing.face(cell.points_up, shown))
    )
    ring = drawing.at(drawing.numeral_spot(cell, asked), tag("circle.mark.cursor", r=15))
    return tag("g", tile, ring, aria_hidden="true")


def cursor(cell: Cell) -> Html:
    outline = tag("path.mark.cursor", d=drawing.outline(cell.points_up))
    return drawing.at(drawing.middle(cell), outline)


def ruling_svg(dispute: Dispute, words: Words) -> str:
    verdict = dispute.verdict
    scene, lines = Scene(dispute.board, verdict=verdict), []
    if verdict:
        said = verdict_sum(verdict, words) if verdict.legal else words.say(verdict.reason)
        lines = [*wrap(said, CAPTION_LETTERS), rules_name(dispute.rules, words)]
    left, top, width, height = scene.box
    middle, wide = left + width // 2, max(width, CAPTION_WIDTH)
    caption = (
        tag("text", line, x=middle, y=top + height + n * CAPTION_LINE, style="font-size:18px")
        for n, line in enumerate(lines, 1)
    )
    box = middle - wide // 2, top - 12, wide, height + (len(lines) + 1) * CAPTION_LINE + 6
    return drawing.standalone(box, layers(scene, words), caption, scale=1)
