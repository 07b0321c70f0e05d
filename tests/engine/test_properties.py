from itertools import chain
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.known import any_move, random_move
from triominos import TILES, Board, Game, Placement, Round, Tile, TriominosError
from triominos.engine.grid import Cell, cells_round, points_of
from triominos.engine.rules import RULE_SETS

seeds = st.integers(0, 10**6)
rule_sets = st.sampled_from(list(RULE_SETS))


@st.composite
def boards(draw):
    random = Random(draw(seeds))
    play = Round.deal(4, seed=random.random())
    for _ in range(draw(st.integers(1, 80))):
        if not play.end:
            play.move(random_move(play, random))
    return play.board


@given(seeds, st.integers(2, 6), rule_sets)
def test_tiles_are_conserved_and_scores_equal_their_items(seed, players, rules):
    play, random = Round.deal(players, rules, seed), Random(seed)
    while not play.end:
        play.move(any_move(play, random))
        assert sorted(chain(play.pool, *play.racks, (p.tile for p in play.board))) == list(TILES)
        assert play.scores == [
            sum(item.points for entry in play.ledger if entry.seat == seat for item in entry.items)
            for seat in range(players)
        ]


@given(seeds, st.integers(2, 6), rule_sets)
def test_games_end_with_a_winner(seed, players, rules):
    game, random = Game(players, rules, seed=seed), Random(seed)
    while not game.over:
        play = game.next_round()
        while not play.end:
            play.move(random_move(play, random))
    assert game.winners
    assert game.totals == [sum(play.scores[s] for play in game.rounds) for s in range(players)]


@settings(max_examples=20)
@given(boards())
def test_the_generator_agrees_with_the_judge(board):
    near = {c for cell in board.cells for point in points_of(cell) for c in cells_round(point)}
    tries = [Placement(cell, turn) for cell in near for tile in TILES for turn in tile.turns]
    assert board.placements(TILES) == sorted(p for p in tries if board.judge(p).legal)


def moved(placement, move_point):
    numbers = dict(zip(map(move_point, points_of(placement.cell)), placement.corners, strict=True))
    (cell,) = set.intersection(*(set(cells_round(point)) for point in numbers))
    return Placement(cell, tuple(numbers[point] for point in points_of(cell)))


@given(boards(), st.integers(0, 5), st.integers(-99, 99), st.integers(-99, 99), rule_sets)
def test_a_turned_and_shifted_board_scores_the_same(board, sixths, down, across, rules):
    def move_point(point):
        line, col = point
        for _ in range(sixths):
            line, col = (line + col) // 2, (col - 3 * line) // 2
        return line + down, col + 2 * across + down

    twin = Board.parse([moved(placement, move_point) for placement in board])
    assert len(twin.placements(TILES)) == len(board.placements(TILES))
    for placement in board.placements(TILES):
        here, there = board.judge(placement, rules), twin.judge(moved(placement, move_point), rules)
        assert (here.figure, here.items) == (there.figure, there.items)


@given(boards())
def test_notation_round_trip(board):
    assert Board.parse(str(board)) == board
    assert all(Tile.parse(str(p.tile)) == p.tile and isinstance(p.cell, Cell) for p in board)


@given(st.text(alphabet="0123456,:- –\n;x", max_size=30))
def test_any_text_is_read_or_refused_with_a_cause(text):
    try:
        board = Board.parse(text)
    except TriominosError as error:
        assert error.explain().endswith(".")
    else:
        assert Board.parse(str(board)) == board
