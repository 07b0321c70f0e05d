from random import Random

import pytest

from tests.support.known import case
from triominos import TILES, Board, Placement, Round
from triominos.engine.figures import hexagon_centres
from triominos.studies import habits, results
from triominos.studies.deals import win
from triominos.studies.estimates import average, ratio, share
from triominos.studies.experiments import COMPARISONS, EXPERIMENTS, run
from triominos.studies.results import FIRST_DEALS, load
from triominos.teaching.players import most_points


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_the_stored_results_are_fresh(name):
    stored, stale = load(), "run `triominos measure`"
    assert stored.deals[name] == EXPERIMENTS[name].deals, stale
    assert stored.first_deals[name] == run(name, FIRST_DEALS, workers=1, progress=False), stale


def test_thinks_ahead_wins_at_least_62_percent():
    match = load().matches["thinks_ahead_v_most_points"]
    assert (match.names, match.deals) == (("thinks_ahead", "most_points"), 1000)
    assert match.wins[0].mean >= 0.62


def test_regenerated_results_load(tmp_path, monkeypatch):
    first = load().first_deals
    monkeypatch.setattr(results, "FILE", tmp_path / "results.json")
    monkeypatch.setattr(results, "run", lambda name, deals, **_: first[name])
    results.regenerate()
    found = load()
    assert found.first_deals == first
    assert list(found.habits) == list(COMPARISONS)
    assert sum(found.game_lengths.values()) == FIRST_DEALS
    high_v_any = average([high - any_tile for high, any_tile, *_ in first["habits"]])
    assert found.habits["high_v_any"].gain == pytest.approx(high_v_any, abs=1e-5)


def test_intervals():
    assert average([1, 3, 5, 7]) == pytest.approx((4, 1.4697, 6.5303), abs=1e-4)
    assert share([0, 1]) == (0.5, 0, 1)
    assert ratio([1, 2, 3], [2, 4, 6]) == (0.5, 0.5, 0.5)


def test_equal_scores_share_the_win():
    assert [win([7, 3, 7], player) for player in range(3)] == [0.5, 0, 0.5]


def test_the_fifth_tile_leaves_a_gap_for_the_sixth():
    board, sixth = Board.parse(case("hexagon")["board"]), Placement.parse(case("hexagon")["place"])
    assert all(habits.five_tile_gaps(board, laid) == [sixth.cell] for laid in board)
    assert habits.sixth_tile(board, sixth.cell) == sixth.tile


def choices(player, rack, board):
    sight = Round([rack, "5-5-5"], "4-4-4", board=board).sight()
    return {str(player(sight, Random(seed))) for seed in range(20)}


def tiles_chosen(player, rack, board):
    return {str(Placement.parse(move).tile) for move in choices(player, rack, board)}


def test_high_and_low_tiles_first():
    rack, board = "0-0-1 0-0-5", "0,0:0-0-0"
    assert tiles_chosen(habits.high_tiles_first, rack, board) == {"0-0-5"}
    assert tiles_chosen(habits.low_tiles_first, rack, board) == {"0-0-1"}
    assert tiles_chosen(habits.any_tile_first, rack, board) == {"0-0-1", "0-0-5"}


@pytest.mark.parametrize(("tile", "laid"), [("1-1-3", False), ("1-1-4", True)])
def test_the_drawing_habits_turn_at_six(tile, laid):
    assert (choices(habits.draws_for_better, tile, "0,0:1-1-1") != {"draw"}) == laid
    play = Round(["4-4-4", "5-5-5"], [tile, "3-3-3"], board="0,0:1-1-1")
    play.draw()
    assert (habits.declines_low_draws(play.sight(), Random(0)) != "draw") == laid


def test_fifth_tiles_are_avoided_and_only_dead_gaps_are_left_knowingly():
    fates = {habits.avoids_fifths: set(), habits.avoids_live_fifths: set()}
    for seed in range(40):
        play, random = Round.deal(seed=seed), Random(seed)
        while not play.end:
            sight = play.sight()
            if any(not left_open(sight, placement) for placement in sight.placements):
                for player, found in fates.items():
                    found |= left_open(sight, player(sight, random))
            play.move(most_points(sight, random))
    assert fates == {habits.avoids_fifths: set(), habits.avoids_live_fifths: {"dead"}}


def left_open(sight, placement):
    """The hexagons that a placement leaves for others, as the engine itself sees them."""
    before, after = sight.board, sight.board.place(placement)
    new = [
        gap
        for gap in after.gaps
        if len(hexagon_centres(gap, after.cells)) > len(hexagon_centres(gap, before.cells))
    ]
    own, live = ({p.cell for p in after.placements(tiles)} for tiles in (sight.rack, TILES))
    return {"live" if gap in live else "dead" for gap in new if gap not in own}
