"""What the pages say about their boards, scores and charts, put to the engine."""

from statistics import NormalDist

import pytest

from tests.book.claims import claim, numbers_in
from tests.support.driver import Driver
from triominos import Board, Placement, Round, Tile
from triominos.documents.score_pad import PAD_FILE
from triominos.engine.figures import Figure, shared_sides
from triominos.engine.notation import read_cell
from triominos.engine.rules import GOLIATH, RULE_SETS
from triominos.engine.scoring import Reason
from triominos.engine.tally import End
from triominos.engine.tiles import TILES, as_tiles
from triominos.engine.turn import Turn
from triominos.engine.verdict import Fault
from triominos.studies import usual_round
from triominos.studies.estimates import average
from triominos.studies.results import load
from triominos.views.charts.book_charts import SOURCES
from triominos.views.text.endings import end_scores
from triominos.words import Words


def moves(shown, tiles=None):
    """The legal moves from a board's rack, on its marked place if it has one."""
    board, marked = Board.parse(shown.board), getattr(shown, "marked", "")
    placements = board.placements(tiles or shown.rack)
    return [board.judge(p) for p in placements if not marked or p.cell == read_cell(marked)]


def fitting(shown, tiles=None):
    return {verdict.placement.tile for verdict in moves(shown, tiles)}


def pictured(shown):
    return Board.parse(shown.board).judge(shown.place)


def gains(chart):
    return [habit.gain for habit in load().habits.values() if habit.tip == chart.subject[0]]


def played(replay):
    return replay.after(len(replay.made))


def reasons(items):
    return [item.name for item in items]


def test_a_tile_on_the_front_page_fits():
    assert fitting(claim("index", "Try a tile!").below)


def test_no_mirror_image_is_in_the_box():
    said = claim("tiles", "mirror image is not in the box")
    a, b, c = Tile.parse(said.below.tile)
    assert Board().judge(f"0,0:{a}-{c}-{b}").fault is Fault.MIRRORED


def test_two_of_three_tiles_fit():
    shown = claim("matching", "Two of these tiles fit somewhere, and one fits nowhere").below
    assert (len(fitting(shown)), len(as_tiles(shown.rack))) == (2, 3)


def test_right_numbers_in_the_wrong_order():
    said = claim(
        "matching",
        "needs a 1 and a 3. Both tiles have them, but only one has them the right way round",
    )
    shown = said.below
    assert set(Board.parse(shown.board).needs(read_cell(shown.marked))) == {*said.numbers, None}
    assert [set(said.numbers) <= set(tile) for tile in as_tiles(shown.rack)] == [True, True]
    assert len(fitting(shown)) == 1


def test_three_tiles_of_the_box_fit_that_place():
    said = claim("matching", "only these three tiles fit that place")
    assert fitting(said.above, TILES) == set(as_tiles(said.below.tiles))
    assert len(as_tiles(said.below.tiles)) == 3


def test_the_third_corner_decides():
    said = claim("matching", "Only one of these fits the marked place, and it makes a bridge")
    assert [verdict.figure for verdict in moves(said.below)] == [Figure.BRIDGE]


def test_a_corner_alone_is_refused_although_its_number_matches():
    said = claim("matching", "even when the numbers agree")
    board, last = Board.parse(said.below.board), Placement.parse(said.below.place)
    meeting = [(a, b) for a, b in zip(board.needs(last.cell), last.corners, strict=True) if a]
    assert [needed == shown for needed, shown in meeting] == [True]
    assert board.judge(last).fault is Fault.DETACHED


def test_drawing_until_a_tile_fits():
    shown = claim("turn", "Nothing on this rack fits, so draw until something does").below
    assert not fitting(shown)
    assert fitting(shown, as_tiles(shown.pool)[: GOLIATH.draw_limit])


def test_three_draws_and_a_pass():
    said = claim(
        "turn", "{{ goliath.draw_limit }} draws? Then you pass and lose {{ goliath.pass_penalty }}"
    )
    draws, penalty = said.numbers
    assert not fitting(said.below, as_tiles(said.below.rack) + as_tiles(said.below.pool)[:draws])
    assert not said.below.replay(["draw"] * (draws - 1)).can_pass
    drawn, passed = (said.below.replay(["draw"] * draws + then) for then in ([], ["pass"]))
    assert drawn.scores[0] - passed.scores[0] == penalty


def test_passing_with_an_empty_pool_is_free():
    shown = claim("turn", "you pass for free").below
    assert shown.replay(["pass"]).ledger[0].points == 0


def test_the_whole_round_has_both_figures():
    said = claim("scoring", "Look out for a bridge and a hexagon")
    ledger = played(said.below).ledger
    assert {Figure.BRIDGE, Figure.HEXAGON} <= {name for e in ledger for name in reasons(e.items)}


def test_the_figures_tower_over_the_tiles_but_are_rare():
    ledger = played(claim("scoring", "tower over the ordinary tiles").above).ledger
    laid = [entry for entry in ledger if Reason.TILE in reasons(entry.items)]
    plain, bonus = ([e.points for e in laid if len(e.items) == n] for n in (1, 2))
    assert min(bonus) > 2 * max(plain)
    claim("scoring", "most of your points come from the tiles themselves")
    usual = {source: usual_round.points_for(items) for source, items in SOURCES.items()}
    assert usual["tiles"] > sum(points for points in usual.values() if points > 0) / 2
    assert -usual["drawing"] > usual["tiles"] / 5


def test_the_house_rule_pays_for_both_hexagons():
    shown = claim("variants", "deserves the hexagon’s bonus twice").below
    _tile, bonus = Board.parse(shown.board).judge(shown.place, shown.rules).items
    assert bonus == (Figure.DOUBLE_HEXAGON, 2 * GOLIATH.hexagon)


def test_the_childrens_scoring_only_counts_up():
    rules = RULE_SETS["children"]
    claim("variants", "every tile that you lay is worth one point")
    assert {move.points for move in (Board().judge(f"0,0:{t}", rules) for t in TILES)} == {1}
    assert rules.draw_penalty == rules.pass_penalty == rules.empty_pool_penalty == 0
    said = claim("variants", "{{ children.bridge }} more, and so does each hexagon")
    assert [rules.hexagon, rules.double_hexagon / 2, rules.triple_hexagon / 3] == said.numbers * 3
    assert not rules.count_racks


def test_going_out_takes_the_other_racks():
    said = claim("scoring", "{{ goliath.going_out }} and everything left on the other racks")
    racks = [as_tiles(rack) for rack in said.below.racks]
    out, *others = end_scores(racks, GOLIATH)
    left = sum(tile.value for rack in racks for tile in rack)
    assert [item.points for item in out] == [*said.numbers, left]
    assert not any(others)


def test_the_blocked_round_is_blocked():
    said = claim("scoring", "last moves of such a round")
    assert played(said.below).end is End.BLOCKED


def test_the_first_at_the_target_loses_the_charted_game():
    said = claim("scoring", "Getting there first does not win")
    [game] = said.below.subject
    totals, first = [0, 0], None
    for entry in (entry for play in game.rounds for entry in play.ledger):
        totals[entry.seat] += entry.points
        if first is None and totals[entry.seat] >= GOLIATH.target:
            first = entry.seat
    assert game.winners == [1 - first]


def test_the_guided_round_has_all_that_it_promises():
    shown = claim("play", "draw a tile, close a hexagon, build a bridge and go out").below
    play = Round.deal(2, seed=shown.seed)
    for move in shown.moves.split():
        play.move(move)
    own = {name for entry in play.ledger if entry.seat == 0 for name in reasons(entry.items)}
    assert {Reason.DRAW, Figure.HEXAGON, Figure.BRIDGE, Reason.GOING_OUT} <= own


def test_the_size_of_a_pad_file():
    said = claim("score-pad", "up to 1,000 kB")
    assert said.numbers == [PAD_FILE.limit // 1000]


def test_the_target_that_readers_look_up():
    assert claim("glossary", "400").numbers == [GOLIATH.target]


def test_the_first_to_the_target_does_not_win():
    said = claim("disputes", "the first to 400 win")
    first, second = said.below.totals
    assert first >= said.numbers[0] == GOLIATH.target > second
    assert "The winner: Ben" in Driver(said.below).text


def test_the_pictured_third_corner_is_the_one_that_clashes():
    said = claim("disputes", "Every corner that touches")
    assert pictured(said.below).fault is Fault.CORNER_MISMATCH


def test_an_opening_triple():
    said = claim(
        "disputes",
        "earns {{ dutch_older.triple_bonus }} more, and the 0-0-0 earns "
        "{{ dutch_older.zero_triple }} in all",
    )
    bonus, zeros = said.numbers
    value = Placement.parse(said.below.place).tile.value
    assert Board().judge(said.below.place, "goliath").points == value
    for sheet in ("dutch-older", "pressman"):
        assert Board().judge(said.below.place, sheet).points == value + bonus
        assert Board().judge(f"0,0:{said.tiles[0]}", sheet).points == zeros


def test_only_the_american_box_pays_for_two_sides():
    shown = claim("disputes", "It shares two sides").below
    board, last = Board.parse(shown.board), Placement.parse(shown.place)
    assert len(shared_sides(last.cell, board.cells)) == 2
    paying = [
        name for name in RULE_SETS if Figure.TWO_SIDES in reasons(board.judge(last, name).items)
    ]
    assert paying == ["pressman"]


def test_only_the_american_box_makes_you_lay():
    claim("disputes", "You may always choose to draw, except in the American")
    said = claim("disputes", "not lay another instead")
    for name in RULE_SETS:
        play = Round(["4-4-5", "0-0-0"], "2-2-2", name, board=Board.parse(said.below.board))
        assert play.can_draw == (name != "pressman")
        play = Round(["2-2-2", "0-0-0"], "4-4-5 3-3-3", name, board=Board.parse(said.below.board))
        play.draw()
        assert play.can_draw == (name != "pressman")


def test_a_double_hexagon_pays_once():
    said = claim("disputes", "one bonus of {{ goliath.double_hexagon }}")
    _tile, *bonuses = Board.parse(said.below.board).judge(said.below.place).items
    assert bonuses == [(Figure.DOUBLE_HEXAGON, *said.numbers)]


def test_the_slanted_bridge_counts():
    said = claim("disputes", "so we count it")
    assert pictured(said.below).figure is Figure.BRIDGE


def test_the_likely_range():
    [percent] = numbers_in(Words()("tips.about_bars"))
    # These two values have a mean of 0 and a standard error of 1.
    _mean, low, high = average([-1, 1])
    assert NormalDist().cdf(high) - NormalDist().cdf(low) == pytest.approx(percent / 100)


def test_tip_1():
    shown = claim("tips", "All three of these tiles fit").below
    assert len(fitting(shown)) == len(as_tiles(shown.rack)) == 3
    chart = claim("tips", "This tip helps a little").below
    assert {0 < gain.low < gain.mean < 5 for gain in gains(chart)} == {True}


def test_tip_2():
    said = claim("tips", "worth 6 or more still gains")
    [least], shown = said.numbers, said.below
    assert [Turn(tile=value, draws=1).points(GOLIATH) for value in (least - 1, least)] == [0, 1]
    drawn = as_tiles(shown.pool)[0]
    assert fitting(shown, [drawn]) and drawn.value >= least
    assert [tile.value < least for tile in fitting(shown)] == [True]
    [held] = claim("tips", "Your 0-1-4 fits").tiles
    assert fitting(shown) == {held}
    claim("tips", "Here you are lucky and draw a high tile that fits, and you still score less")
    assert Turn(tile=drawn.value, draws=1).points(GOLIATH) < Turn(tile=held.value).points(GOLIATH)
    chart = claim("tips", "Both lose points").below
    assert [gain.high < 0 for gain in gains(chart)] == [True, True]


def test_tip_3():
    said = claim(
        "tips", "the 0-1-4 and the 0-1-5 can be the fifth tile here. Only one leaves a gap"
    )
    assert fitting(said.below) == set(said.tiles)
    closable = []
    for fifth in moves(said.below):
        board = Board.parse(said.below.board).place(fifth.placement)
        assert Figure.HEXAGON in map(board.figure_at, board.gaps)
        sixths = board.placements(board.unplayed(as_tiles(said.below.rack)))
        closable.append(any(board.judge(p).figure is Figure.HEXAGON for p in sixths))
    assert sorted(closable) == [False, True]
    chart = claim("tips", "Follow this blindly and you lose").below
    blind, careful = gains(chart)
    assert blind.high < 0 and careful.low <= 0


def test_tip_4():
    shown = claim(
        "tips", "Neither of your tiles fits this gap. Can you find the one that would?"
    ).below
    board = Board.parse(shown.board)
    assert not fitting(shown)
    [needed] = [tile for tile in TILES if board.needs(read_cell(shown.marked)) in tile.turns]
    assert needed not in board.unplayed()
    said = claim("tips", "needs the 1-1-2, and that tile already lies on the table, at the bottom")
    assert said.tiles == [needed] == [max(board).tile]
    claim("tips", "Even more gaps between five tiles")
    assert load().rounds.gaps_no_such_tile.low > load().rounds.gaps_already_down.high
    chart = claim("tips", "wins back what the last tip loses").below
    against_the_tip, against_no_tip = gains(chart)
    assert against_the_tip.low > 0 and against_no_tip.low < 0 < against_no_tip.high


def test_what_works_and_what_is_usual():
    results = load()
    claim("tips", "Thinking one turn ahead")
    assert results.matches["thinks_ahead_v_most_points"].wins[0].low > 0.5
    claim("tips", "Going first gives no advantage")
    assert results.rounds.starter_lead.low < 0 < results.rounds.starter_lead.high
    claim("tips", "usually takes three rounds")
    assert results.game_lengths[3] > sum(results.game_lengths.values()) / 2
