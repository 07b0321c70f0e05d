import pickle
from itertools import chain
from random import Random

import pytest

from tests.support import scanning
from triominos import Board, NotationError, Placement, Round, Rules, SettingsError, Tile
from triominos.engine.tiles import TileSet

BOTH_WAYS = Rules.preset("goliath").changed(tile_set="both-ways")
each_set = pytest.mark.parametrize("rules", [Rules(tile_set=s) for s in TileSet], ids=list(TileSet))


def test_the_sets():
    assert [len(Rules(tile_set=name).tiles) for name in TileSet] == [56, 76, 56, 84]


@each_set
def test_each_tile_is_in_the_box_once_and_keeps_its_name(rules):
    assert list(rules.tiles) == scanning.box(rules.tile_set)
    assert [Tile.parse(str(tile), rules) for tile in rules.tiles] == list(rules.tiles)
    assert pickle.loads(pickle.dumps(rules.tiles)) == rules.tiles


def test_a_twin_is_another_tile_and_the_old_notation_means_what_it_did():
    assert Tile.parse("0-2-1") == Tile(0, 2, 1) == Tile.parse("0-1-2") != Tile.parse("0-2-1*")
    assert str(Tile.parse("1 2 0*")) == "0-2-1*"
    assert Placement.parse("0,1:1-0-2").tile == Tile.parse("0-1-2")
    assert Placement.parse("0,1:1-0-2", BOTH_WAYS).tile == Tile.parse("0-2-1*")


def test_a_mirrored_tile_fits_only_in_the_box_that_has_it():
    board = Board.parse("0,0:0-1-2", BOTH_WAYS)
    assert board.judge("0,1:1-0-2", BOTH_WAYS).legal
    assert board.place("0,1:1-0-2").judge("0,2:2-1-0").fault == "duplicate"
    assert Board.parse(str(board)).judge("0,1:1-0-2", "goliath").fault == "mirrored"
    with pytest.raises(ValueError, match="Only the 76-tile box has that tile"):
        Board.parse("0,0:0-1-2").place("0,1:1-0-2")


@pytest.mark.parametrize(
    "refused",
    [
        lambda: Board.parse("0,0:1-2-6"),
        lambda: Board.parse("0,0:0-1-2", Rules(tile_set="one-to-six")),
        lambda: Board().placements(BOTH_WAYS.tiles),
        lambda: Round(["0-2-1*", "1-1-1"], ""),
    ],
)
def test_a_tile_from_another_box_is_refused(refused):
    with pytest.raises(NotationError):
        refused()


def test_racks_for_three_and_as_large_as_the_box_allows():
    sizes = [Rules(rack_for_three=8).rack_size(players) for players in range(2, 7)]
    assert sizes == [9, 8, 7, 6, 6]
    assert Rules(rack_for_four=5).rack_size(3) == 5
    assert len(Round.deal(6, BOTH_WAYS.changed(rack_for_six=12)).pool) == 4
    with pytest.raises(SettingsError, match="1 to 12"):
        BOTH_WAYS.changed(rack_for_six=13)


@each_set
@pytest.mark.parametrize("first", [(1, 1, 1), (1, 2, 3)])
def test_move_counts_agree_with_a_scanning_referee(rules, first):
    board, tiles = Board.parse("0,0:{}-{}-{}".format(*first), rules), scanning.box(rules.tile_set)
    table = {(0, 0): first}
    ours = [len(board.place(p).placements(rules.tiles)) for p in board.placements(rules.tiles)]
    theirs = [len(scanning.moves(table | dict([m]), tiles)) for m in scanning.moves(table, tiles)]
    assert ours == theirs
    assert sum(ours) > 100


@each_set
@pytest.mark.parametrize(("players", "finish_lap"), [(2, False), (3, True), (6, False), (6, True)])
def test_whole_rounds_agree_with_a_scanning_referee(rules, players, finish_lap):
    play = Round.deal(players, rules.changed(finish_lap=finish_lap), seed=players)

    def choose(found):
        assert play.placements() == found
        return Random(len(play.board)).choice(found)

    racks, pool = [list(map(tuple, rack)) for rack in play.racks], list(map(tuple, play.pool))
    for move, scores in scanning.play(racks, pool, play.seat, choose, finish_lap):
        play.move(move if isinstance(move, str) else "{},{}:{}-{}-{}".format(*move[0], *move[1]))
        assert play.scores == scores
    assert play.end
    assert sorted(chain(play.pool, *play.racks, (p.tile for p in play.board))) == list(rules.tiles)


def test_after_a_finished_lap_only_the_first_one_out_is_rewarded():
    play = Round(["2-2-2 5-5-5", "1-1-1", "1-1-2"], "0-0-0 0-1-1", Rules(finish_lap=True), 1)
    for move in ("0,0:1-1-1", "0,1:1-1-2", "draw", "draw", "pass"):
        assert not play.end
        play.move(move)
    assert (play.end, play.scores) == ("out", [-10, 3 + 25 + 23, 4])
