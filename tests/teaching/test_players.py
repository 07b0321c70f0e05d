from itertools import chain, combinations, islice
from random import Random

import pytest

from tests.support.known import PLACEMENTS
from triominos import TILES, Board, Game, Placement, Round
from triominos.engine.fitting import BIT, mask_of
from triominos.engine.grid import neighbours
from triominos.engine.rules import GOLIATH, PLAYERS, RULE_SETS
from triominos.engine.tiles import TileSet
from triominos.teaching.chances import chance_of_holding, unseen
from triominos.teaching.lookahead import thinks_ahead, worth, worths
from triominos.teaching.players import at_random, most_points, play_out
from triominos.teaching.prospects import Prospects

every_player = pytest.mark.parametrize("player", [at_random, most_points, thinks_ahead])


def positions(seats, seed):
    """A round before each of its moves."""
    play, random = Round.deal(seats, seed=seed), Random(seed)
    while not play.end:
        yield play
        play.move(most_points(play.sight(), random))


def hidden_tiles(play):
    return play.pool + [
        t for seat, rack in enumerate(play.racks) if seat != play.seat for t in rack
    ]


def with_hidden(play, tiles):
    """The same table and own rack, with the other racks and the pool dealt from `tiles`."""
    tiles = iter(tiles)
    racks = [
        rack if seat == play.seat else list(islice(tiles, len(rack)))
        for seat, rack in enumerate(play.racks)
    ]
    return Round(racks, list(tiles), play.rules, play.seat, board=play.board)


@every_player
@pytest.mark.parametrize("seats", [2, 4])
def test_hidden_tiles_do_not_change_the_choice(player, seats):
    choices = 0
    for play in chain(*(positions(seats, seed) for seed in range(3))):
        hidden = hidden_tiles(play)
        one, other = with_hidden(play, hidden), with_hidden(play, reversed(hidden))
        assert player(one.sight(), Random(1)) == player(other.sight(), Random(1))
        choices += len(one.placements()) > 1 and one.racks != other.racks
    assert choices > 30


@every_player
@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("seats", PLAYERS)
def test_games_end_with_only_legal_moves(player, rules, seats):
    game, random = Game(seats, rules, rounds=1, seed=f"{rules} {seats}"), Random(0)
    while not game.over:
        play = game.next_round()
        # Every tile is drawn and laid at most once, with under a circle of passes in between.
        for _ in range(2 * len(TILES) * seats):
            if not play.end:
                play.move(player(play.sight(), random))  # refuses an illegal move
        assert play.end
    assert game.winners


@every_player
def test_the_same_seed_repeats_a_game(player):
    def played(seed):
        game, random = Game(3, rounds=2, seed=seed), Random(seed)
        while not game.over:
            play_out(game.next_round(), [player] * 3, random)
        return [(str(play.board), play.ledger) for play in game.rounds]

    assert played(1) == played(1) != played(2)


def test_thinks_ahead_lays_the_placement_that_is_worth_most():
    for play in positions(2, seed=5):
        if (sight := play.sight()).placements:
            most = max(worth(sight, placement) for placement in sight.placements)
            assert worth(sight, thinks_ahead(sight, Random(0))) == most


def test_a_fifth_tile_is_worth_far_more_with_the_sixth_in_hand():
    known = next(
        c for c in PLACEMENTS if c.get("figure") == "hexagon" and len(c["board"].split()) == 5
    )
    *four, fifth = Board.parse(known["board"])
    sixth = Placement.parse(known["place"]).tile
    used = {sixth, fifth.tile, *(laid.tile for laid in four)}
    spare, *others = [tile for tile in TILES if tile not in used]

    def fifth_with(own, theirs):
        play = Round([[fifth.tile, own], [theirs, *others[:8]]], others[8:], board=four)
        return worth(play.sight(), fifth)

    assert fifth_with(sixth, spare) > fifth_with(spare, sixth) + 40


def test_in_a_last_lap_only_the_points_count():
    rules = GOLIATH.changed(finish_lap=True)
    play = Round(["001", "002 005"], "", rules, board="0,0:0-0-0")
    play.move(play.placements()[0])
    assert set(worths(play.sight()).values()) == {2, 5}


def test_an_open_table_costs_more_when_the_next_player_is_nearly_out():
    def cost_of_opening(held):
        others = [tile for tile in TILES if str(tile) not in ("0-0-0", "0-0-5", "3-3-3")]
        play = Round(["005 333", others[:held]], others[held:], board="0,0:0-0-0")
        return -max(worths(play.sight()).values())

    assert cost_of_opening(1) > cost_of_opening(9)


@pytest.mark.parametrize("tile_set", TileSet)
def test_prospects_agree_with_laying_the_tiles(tile_set):
    rules = RULE_SETS["pressman"].changed(tile_set=tile_set)
    play, random = Round.deal(2, rules, seed=1), Random(1)
    table, figures = Prospects.of(play.board, rules), 0
    while not play.end and len(play.board) < 25:
        play.move(move := thinks_ahead(play.sight(), random))
        if not isinstance(move, Placement):
            continue
        table, board = table.after(move), play.board
        unplayed = mask_of(board.unplayed())
        foreseen = {
            (cell, way.tile, way.opens & unplayed)
            for cell, gap in table.gaps.items()
            for way in gap.fillings
            if way.tile & unplayed
        }
        found, closers = set(), set()
        for first in board.placements(board.unplayed()):
            then = board.place(first)
            seconds = then.placements(then.unplayed())
            beside = mask_of(p.tile for p in seconds if p.cell in neighbours(first.cell))
            found.add((first.cell, BIT[first.tile], beside))
            paid = [p for p in seconds if rules.bonus(then.figure_at(p.cell))]
            closers |= {BIT[p.tile] for p in paid}
        assert foreseen == found
        later = {
            tile for way in table.fillings(unplayed) for tile in way.closers if tile & unplayed
        }
        assert closers - table.closers().keys() == later - table.closers().keys()
        figures += len(later)
    assert figures


def test_the_unseen_tiles_are_the_other_racks_and_the_pool():
    for play in positions(3, seed=0):
        assert unseen(play.sight()) == sorted(hidden_tiles(play))


@pytest.mark.parametrize("wanted", range(7))
@pytest.mark.parametrize("held", range(7))
def test_the_chance_of_holding_agrees_with_counting_racks(wanted, held):
    racks = list(combinations(range(6), held))
    holding = sum(any(tile < wanted for tile in rack) for rack in racks)
    assert chance_of_holding(wanted, 6, held) == pytest.approx(holding / len(racks))
