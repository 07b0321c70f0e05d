import json
import subprocess
import sys
from statistics import fmean

import pytest

from triominos import IllegalAction, SettingsError
from triominos.matches import at_random, most_points, play_match, thinks_ahead

TWO = [most_points, at_random]


def match(players=TWO, **settings):
    return play_match(players, **{"deals": 12, "workers": 1, "progress": False} | settings)


def never_lays(sight, random):
    return "draw" if sight.can_draw else "pass"


def test_the_number_of_workers_does_not_change_a_match():
    players = [thinks_ahead, lambda sight, random: at_random(sight, random)]
    assert match(players) == match(players, workers=2)


def test_the_seed_and_the_rules_do_change_it():
    assert match(seed=1) != match() != match(rules="pressman")


def test_a_player_from_a_notebook_reaches_the_workers():
    """A notebook's functions live in a `__main__` that has no file, as these do."""
    cell = """
from triominos.matches import *
def mine(sight, random):
    return most_points(sight, random)
print(play_match([mine, at_random], deals=12, workers=2).wins)
"""
    run = subprocess.run([sys.executable, "-c", cell], capture_output=True, text=True, check=True)
    assert run.stdout.strip() == str(match().wins)
    assert "12/12" in run.stderr


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_results_follow_a_player_round_the_table(seats):
    result = match([never_lays, most_points, *[never_lays] * (seats - 2)], deals=3)
    assert [wins.mean for wins in result.wins] == [0, 1, *[0] * (seats - 2)]
    assert result.points.index(max(result.points)) == 1


def test_equal_players_have_equal_luck():
    result = match([most_points] * 3)
    for wins in result.wins:
        assert wins == pytest.approx([1 / 3] * 3)
    assert len(set(result.points)) == 1


def test_a_result_reads_as_a_line_for_each_player():
    heading, first, second = repr(match([most_points, never_lays])).splitlines()
    assert heading.startswith("12 deals")
    assert first.startswith("most_points  wins 100.0% (100.0% to 100.0%), ")
    assert second.startswith("never_lays   wins 0.0% (0.0% to 0.0%), -")


def test_an_illegal_move_in_a_worker_is_explained():
    with pytest.raises(IllegalAction, match="may pass only"):
        match([lambda sight, random: "pass", at_random], workers=2)


@pytest.mark.parametrize(
    "settings",
    [
        {"players": [at_random]},
        {"players": [at_random] * 7},
        {"players": at_random},
        {"players": ["most_points", at_random]},
        {"deals": 1},
        {"deals": 2.5},
        {"rules": "chess"},
        {"seed": None},
        {"workers": 0},
    ],
)
def test_senseless_arguments_are_refused(settings):
    with pytest.raises(SettingsError) as refusal:
        match(**settings)
    assert "{" not in str(refusal.value)


def test_rows_give_the_results_deal_by_deal():
    result = match([most_points, never_lays, never_lays], deals=3)
    assert [(row["deal"], row["player"]) for row in result.rows] == [
        (deal, player) for deal in range(3) for player in range(3)
    ]
    assert json.loads(json.dumps(result.rows)) == result.rows
    for player, name in enumerate(result.names):
        own = [row for row in result.rows if row["player"] == player]
        assert {row["name"] for row in own} == {name}
        assert fmean(row["wins"] for row in own) == result.wins[player].mean
        assert fmean(row["points"] for row in own) == result.points[player].mean
