"""Things to print. Each page's contents fit both A4 and Letter."""

from collections.abc import Sequence

from triominos.engine.grid import Cell
from triominos.engine.rules import RULE_SETS, Rules
from triominos.engine.tiles import Tile, TileSet
from triominos.views.board import drawing, examples
from triominos.views.board.scene import figure
from triominos.views.controls import html_table
from triominos.views.markup import Content, Html, tag
from triominos.views.rules import rulebook
from triominos.views.text.sums import verdict_sum
from triominos.words import Words

CARD_FIGURES = ("straight_bridge", "hexagon", "double_hexagon", "triple_hexagon")
SHEET_LINES, SHEET_PLAYERS = 30, 4
CUT_ROWS, CUT_COLUMNS = 5, 6


def _example(name: str, rules: Rules, words: Words) -> Html:
    worked = verdict_sum(examples.verdict(name, rules), words)
    return tag("div", figure(examples.judged(name), words), tag("p", worked))


def rules_card(rules: Rules, words: Words) -> Content:
    return [
        tag("div.examples", (_example(name, rules, words) for name in CARD_FIGURES)),
        tag(
            "div.card", rulebook.points_table([rules], words), rulebook.complete_rules(rules, words)
        ),
        tag("p.small", words("site.unofficial")),
    ]


def score_sheet(words: Words) -> Content:
    columns = [words("ledger.turn"), words("ledger.total")] * SHEET_PLAYERS
    lines = ([str(line), *[""] * len(columns)] for line in range(1, SHEET_LINES + 1))
    names = (tag("p", words("print.name")) for _ in range(SHEET_PLAYERS))
    return tag("div.names", names), html_table([words("print.turn"), *columns], lines, "blank")


def cut_outs_page(tile_set: TileSet) -> str:
    return "cut-outs" if tile_set is TileSet.STANDARD else f"cut-outs-{tile_set}"


def cut_outs(tiles: Sequence[Tile], words: Words) -> Content:
    """The tiles share their sides, so that a few straight cuts free them all."""
    cells = [Cell(row, col) for row in range(CUT_ROWS) for col in range(CUT_COLUMNS)]
    pages = []
    for start in range(0, len(tiles), len(cells)):
        laid = [tile.on(cell)[0] for cell, tile in zip(cells, tiles[start:], strict=False)]
        shapes = (
            drawing.at(
                drawing.middle(cell),
                drawing.line("cut", drawing.triangle(cell.points_up, 1), closed=True),
                drawing.numerals(cell.points_up, corners),
            )
            for cell, corners in laid
        )
        box = drawing.view_box(drawing.bounds(cells, margin=1))
        label = ", ".join(str(placement.tile) for placement in laid)
        pages.append(tag("svg.svg.cut-outs", shapes, viewBox=box, role="img", aria_label=label))
    return tag("p", words("print.cut")), pages


def printables(words: Words) -> dict[str, tuple[str, Content]]:
    """Each one's title and contents, by the name of its page."""
    cards = {
        f"card-{name}": (
            words("print.card", name=words(f"rule_set.{name}")),
            rules_card(rules, words),
        )
        for name, rules in RULE_SETS.items()
    }
    tiles = {
        cut_outs_page(box): (words("print.tiles"), cut_outs(box.tiles, words)) for box in TileSet
    }
    return cards | tiles | {"score-sheet": (words("print.sheet"), score_sheet(words))}
