"""The Python page's checks pass a right solution, and say what is wrong with the usual others."""

import re

import pytest

from tests.book.claims import cells
from tests.support.driver import Driver
from triominos import TILES, Board
from triominos.matches import at_random, most_points, thinks_ahead
from triominos.studies.tasks import TASKS
from triominos.widgets import check


def said(task, solution, language="en"):
    return Driver(check(task, solution, language=language)._activity).text


def making(*figures):
    return lambda board, rack: [
        move for move in board.placements(rack) if board.judge(move).figure in figures
    ]


def one_bonus(board, move):
    return move.tile.value + (0 if board.judge(move).figure == "none" else 40)


def if_stuck(move):
    return lambda sight, random: sight.placements[0] if sight.placements else move


def by(worth):
    def champion(sight, random):
        best = max(sight.placements, key=lambda move: worth(move, sight), default=None)
        return best or most_points(sight, random)

    return champion


def as_hinted(move, sight):
    after = sight.board.place(move)
    then = max((after.judge(each).points for each in after.placements(sight.rack)), default=0)
    return sight.board.judge(move).points + then


@pytest.mark.parametrize(
    ("task", "solution"),
    [
        ("score", lambda board, move: board.judge(move).points),
        ("bridges", making("bridge")),
        ("bridges", lambda board, rack: map(str, reversed(making("bridge")(board, rack)))),
        ("fitting", lambda board, gap: len([m for m in board.placements(TILES) if m.cell == gap])),
        ("player", at_random),
    ],
)
def test_a_right_solution_passes(task, solution):
    assert "Solved" in said(task, solution)
    assert "Gelukt" in said(task, solution, "nl")


@pytest.mark.parametrize(
    ("task", "solution", "why"),
    [
        ("score", 59, "the function itself"),
        ("score", lambda board, move: None, "return missing"),
        ("score", lambda board: 1, "stopped with TypeError"),
        ("score", lambda board, move: board.judge(move), "should be a number"),
        ("score", lambda board, move: move.tile.value, "the tile alone"),
        ("score", one_bonus, "but it earns"),
        ("bridges", lambda board, rack: [], "You missed"),
        ("bridges", lambda board, rack: making("bridge")(board, rack)[:1], "You missed"),
        ("bridges", making("bridge", "hexagon"), "not a bridge"),
        ("bridges", making("bridge", "two_sides"), "not a bridge"),
        ("bridges", lambda board, rack: making("bridge")(board, TILES), "not on the rack"),
        ("bridges", lambda board, rack: rack, "list of placements"),
        ("bridges", lambda board, rack: 0, "list of placements"),
        ("fitting", lambda board, gap: len(board.placements(TILES)), "whole board"),
        ("fitting", lambda board, gap: board.fits(gap).mask.bit_count(), "laid again"),
        ("fitting", lambda board, gap: float("nan"), "but the answer is"),
        ("player", lambda sight, random: sight.placements[0], "No tile fits here"),
        ("player", if_stuck("pass"), "Your player chose pass"),
        ("player", if_stuck("draw"), "Your player chose draw"),
        ("player", lambda sight, random: sight.rack[0], "A move is"),
        ("player", lambda sight, random: "draw" if sight.can_draw else "pass", "without laying"),
        ("champion", if_stuck("draw"), "Your player chose draw"),
    ],
)
def test_a_wrong_one_is_told_why(task, solution, why):
    assert why in said(task, solution)
    assert "Nog niet" in said(task, solution, "nl")


def test_the_position_that_went_wrong_can_be_pasted_into_a_cell():
    text = said("score", lambda board, move: move.tile.value)
    move, right = re.search(r"for (\S+), which .* earns (\d+)", text).groups()
    assert Board.parse(re.search('board = "(.*)"', text)[1]).judge(move).points == int(right)


@pytest.mark.parametrize("language", ["en", "nl"])
def test_the_page_sets_every_task_and_solves_none(language):
    checks = [cell for cell in cells("python", language) if 'check("' in cell.source]
    assert [re.search(r'check\("(\w+)', cell.source)[1] for cell in checks] == list(TASKS)
    for cell in checks:
        assert re.search("Not yet|Nog niet", cell.outputs[0].data["text/html"])


@pytest.mark.slow
@pytest.mark.parametrize("solution", [by(as_hinted), thinks_ahead])
def test_looking_one_turn_ahead_wins_the_last_task(solution):
    assert "Solved" in said("champion", solution)


@pytest.mark.slow
@pytest.mark.parametrize(
    "solution",
    [
        most_points,
        at_random,
        by(lambda move, sight: (sight.board.judge(move).points, move.cell)),
        by(lambda move, sight: (sight.board.judge(move).points, move.corners)),
    ],
)
def test_a_player_who_is_no_better_does_not(solution):
    assert "Not yet" in said("champion", solution)
