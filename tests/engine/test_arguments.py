"""What the public calls take, and what they say of anything else."""

import pytest

import triominos
from triominos import Board, Game, Placement, Round, Rules, Tile, TriominosError

BOTH_WAYS = Rules(tile_set="both-ways")
SIXES = Rules(tile_set="zero-to-six")


@pytest.mark.parametrize("rules", [BOTH_WAYS, SIXES])
@pytest.mark.parametrize("sheet", ["pressman", Rules("pressman"), Rules()])
def test_a_board_keeps_its_tiles_under_any_sheet(rules, sheet):
    board = Board.parse("0,0:0-1-2", rules)
    offered = board.placements(rules.tiles)
    assert {move.tile for move in offered} - set(triominos.TILES)
    assert all(board.judge(m, sheet).legal and board.judge(str(m), sheet).legal for m in offered)
    assert Round(["3-3-3", "4-4-4"], "", sheet, board=board).rules.tile_set == rules.tile_set


@pytest.mark.parametrize("rules", [Rules(), BOTH_WAYS, SIXES])
def test_a_repr_gives_the_same_tile(rules):
    for move in Board.parse("", rules).placements(rules.tiles):
        assert eval(repr(move), vars(triominos)).tile == move.tile
        assert eval(repr(move.tile), vars(triominos)) == move.tile


def test_a_presets_name_does_for_its_rules():
    assert Rules("Dutch older", bridge=30) == Rules.preset("dutch-older").changed(bridge=30)
    assert Tile.parse("441", "pressman") == Tile(1, 4, 4)
    assert Placement.parse("0,0:441", "pressman") == Placement.parse("0,0:441")


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: Tile.parse("441", "presman"), "no rule set “presman”"),
        (lambda: Placement.parse("0,0:441", 3), "“rules” must be"),
        (lambda: Board().judge("0,0:441", 3), "“rules” must be"),
        (lambda: Board("0,0:4-4-1"), "Board.parse"),
        (lambda: Board.parse(None), "“board” must be"),
        (lambda: Board().placements(441), "“tiles” must be"),
        (lambda: Round("441 445", ""), "“racks” must be"),
        (lambda: Round(["441", "445"], "12"), "pool: Cannot read"),
        (lambda: Round.deal(seed=[1]), "“seed” must be"),
        (lambda: Game().next_round(2), "“dealt” must be"),
    ],
)
def test_a_wrong_argument_is_named(call, named):
    with pytest.raises(TriominosError, match=named):
        call()


def test_a_round_can_be_played_again_from_its_moves():
    play = Round(["445 000", "222"], "333 111 555", board="0,0:4-4-1")
    for move in ("0,1:4-4-5", "draw", "draw", "draw", "pass"):
        play.move(move)
    again = play.as_dealt()
    for move in play.moves:
        again.move(move)
    assert (again.ledger, again.racks, again.board) == (play.ledger, play.racks, play.board)
