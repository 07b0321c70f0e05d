from collections import Counter
from itertools import product
from random import Random

import pytest

from tests.support.known import ALL_56, PLACEMENTS, ROUNDS, case, play_out
from triominos import TILES, Board, Figure, Round, Rules
from triominos.engine.figures import figure_at
from triominos.engine.fitting import fits
from triominos.engine.grid import Cell, neighbours, points_of


def test_the_set():
    assert len(set(TILES)) == 56
    assert sum(tile.value for tile in TILES) == 420
    assert Counter(len(set(tile)) for tile in TILES) == {1: 6, 2: 30, 3: 20}


@pytest.mark.parametrize("known", PLACEMENTS)
def test_placement(known):
    verdict = Board.parse(known["board"]).judge(known["place"], Rules.preset("goliath"))
    assert verdict.fault == known.get("fault")
    assert (verdict.figure, verdict.points) == (known.get("figure", "none"), known.get("points", 0))


@pytest.mark.parametrize("known", ROUNDS, ids=lambda known: f"{known['rules']}-{known['end']}")
def test_round(known):
    play = Round(known["racks"], known["pool"], Rules.preset(known["rules"]), known["starter"])
    for seat, move, scores in known["actions"]:
        assert (play.seat, play.end) == (seat, None)
        play.move(move)
        assert play.scores == scores
    assert play.end == known["end"]


def test_the_whole_set_can_be_laid():
    board = Board()
    for placement in ALL_56:
        board = board.place(placement)
    assert {placement.tile for placement in board} == set(TILES)
    assert board == Board.parse(" ".join(reversed(ALL_56)))


def sequences(board, depth):
    placements = board.placements(TILES)
    if depth == 1:
        return len(placements)
    return sum(sequences(board.place(placement), depth - 1) for placement in placements)


@pytest.mark.parametrize(
    ("first", "counts"),
    [
        ("0-0-0", [15, 210, 3270, 57240]),
        ("0-0-1", [11, 142, 2114, 35844]),
        ("0-1-2", [9, 108, 1578, 26652]),
    ],
)
def test_placement_sequences(first, counts):
    assert [sequences(Board.parse(f"0,0:{first}"), depth) for depth in (1, 2, 3, 4)] == counts


def test_fewest_tiles_for_each_figure():
    """Grows every shape of up to twelve tiles, so nothing smaller can have been missed."""

    def shifted_home(cells):
        row, col = min(cells)
        col -= (row + col) % 2
        return frozenset(Cell(r - row, c - col) for r, c in cells)

    fewest, shapes = {}, {frozenset([Cell(0, 0)])}
    for size in range(2, 13):
        grown = set()
        for shape in shapes:
            touched = {point for cell in shape for point in points_of(cell)}
            for gap in {n for cell in shape for n in neighbours(cell)} - shape:
                fewest.setdefault(figure_at(gap, shape, touched), size)
                if size < 12:
                    grown.add(shifted_home(shape | {gap}))
        shapes = grown
    assert fewest == {"none": 2, "hexagon": 6, "bridge": 9, "double_hexagon": 10, "two_sides": 12}
    assert len(case("triple_hexagon")["board"].split()) + 1 == 13


def test_at_most_one_tile_fits_a_closed_gap():
    sizes = Counter(fits(needs).mask.bit_count() for needs in product(range(6), repeat=3))
    assert sizes == {0: 60, 1: 156}


@pytest.mark.parametrize(("players", "share"), [(2, 0.085), (3, 0.050), (4, 0.012)])
def test_deals_without_a_triple(players, share):
    deals = [Round.deal(players, seed=seed).racks for seed in range(5000)]
    without = sum(not any(tile.is_triple for rack in racks for tile in rack) for racks in deals)
    assert without / len(deals) == pytest.approx(share, abs=3 * (share / len(deals)) ** 0.5)


def test_random_play():
    random = Random(1)
    rounds = [play_out(Round.deal(2, seed=seed), random) for seed in range(1000)]
    names = Counter(item.name for play in rounds for e in play.ledger for item in e.items)
    hexagons = sum(count for name, count in names.items() if "hexagon" in name)
    assert names[Figure.BRIDGE] / 1000 == pytest.approx(0.6, abs=0.1)
    assert hexagons / 1000 == pytest.approx(0.6, abs=0.1)
    assert sum(play.end == "blocked" for play in rounds) / 1000 == pytest.approx(0.28, abs=0.03)
