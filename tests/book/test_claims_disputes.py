"""The disputes' labels, the rules that they cite, and the answers that follow from the rules."""

import re

import pytest

from tests.book.claims import cells, claim
from triominos import TILES, Board, Figure, Placement
from triominos.engine.grid import Cell, touching
from triominos.engine.rules import GOLIATH, RULE_SETS
from triominos.site.sphinx.plain_markdown import as_myst
from triominos.views.rules.numbered import CHAPTERS, TOPICS

# Children's scoring is a choice that every box allows, and not another sheet.
SHEETS = [rules for rules in RULE_SETS.values() if not rules.one_point_tiles]
MARK = re.compile(r'\*\* <mark(?: data-rule="(?P<topic>\w+)")?>(?P<kind>.*?)</mark>')
ANSWERS = {cell.id: found for cell in cells("disputes") if (found := MARK.search(cell.source))}


@pytest.mark.parametrize("label", ANSWERS)
def test_rule_means_that_the_sheets_agree_on_all_that_the_short_answer_assumes(label):
    answer = ANSWERS[label]
    stated = answer.string[: answer.end()] if answer["kind"] == "rule" else answer.string
    settings = re.findall(r"tri-assumes-(\w+)", as_myst(stated, "disputes"))
    agreed = all(len({getattr(sheet, name) for sheet in SHEETS}) == 1 for name in settings)
    assert answer["kind"] != ("depends on your sheet" if agreed else "rule")


def test_the_cited_rules_exist_and_every_mishap_has_its_question():
    cited = {answer["topic"] for answer in ANSWERS.values()} - {None}
    assert set(CHAPTERS["mishaps"]) <= cited <= set(TOPICS)


def test_a_third_drawn_tile_that_is_laid():
    said = claim("disputes", "You pay 15 for the three draws")
    for sheet in SHEETS:
        turn = Board.parse(said.below.board).turn(Placement.parse(said.below.place), 3)
        assert turn.points(sheet) == turn.tile.value - said.numbers[0]


def can_be_surrounded(board, empty):
    """Tries every way to fill the empty cells."""
    unused = set(TILES) - {placement.tile for placement in board}
    fitting = [placement for placement in board.placements(unused) if placement.cell in empty]
    for_one_cell = (each for each in fitting if each.cell == fitting[0].cell)
    return not empty or any(
        can_be_surrounded(board.place(each), empty - {each.cell}) for each in for_one_cell
    )


def test_the_most_that_one_tile_can_score():
    said = claim("disputes", "The most is 83 points, for closing three hexagons with the 3-5-5")
    [most], [tile] = said.numbers, said.tiles
    verdict = Board.parse(said.below.board).judge(said.below.place)
    assert (verdict.points, verdict.figure) == (most, Figure.TRIPLE_HEXAGON)
    assert verdict.placement.tile == tile
    assert max(each.value for each in TILES) + GOLIATH.double_hexagon < most

    middle = Cell(1, 1)
    ring = set(touching(middle)) - {middle}
    closing = [
        each
        for each in TILES
        if each.value >= tile.value and can_be_surrounded(Board().place(each.on(middle)[0]), ring)
    ]
    assert closing == [tile]


def test_a_later_triple_scores_only_its_value():
    shown = claim("disputes", "a triple earns no bonus").below
    for sheet in SHEETS:
        verdict = Board.parse(shown.board).judge(shown.place, sheet)
        assert verdict.placement.tile.is_triple
        assert verdict.points == verdict.placement.tile.value


def test_the_pictured_tiles_match_or_not_as_is_said():
    right = claim("disputes", "One whole side is enough").below
    wrong = claim("disputes", "It costs no points").below
    assert [Board.parse(it.board).judge(it.place).legal for it in (right, wrong)] == [True, False]
