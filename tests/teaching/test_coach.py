import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from triominos import Placement, Round, Rules
from triominos.activities.play.coaching import better_words, hint_words
from triominos.engine.rules import RULE_SETS
from triominos.teaching import coach
from triominos.teaching.advantages import Why
from triominos.teaching.players import at_random
from triominos.words import Words, languages

FOUR = "0,1:1-2-3 0,0:2-1-1 1,0:1-1-1 1,1:1-0-1"

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS)


@cache
def turns(rules):
    """Rounds of careless play: each position, with the hint and the criticism of the move."""
    found = []
    for seed in range(6):
        play, random = Round.deal(2 + seed % 3, rules, seed), Random(seed)
        while not play.end:
            sight = play.sight()
            idle = sight.can_draw and random.random() < 0.05
            move = "draw" if idle else at_random(sight, random)
            found.append((play.copy(), coach.hint(sight), coach.criticism(sight, move)))
            play.move(move)
    return found


def advice_given(rules):
    for play, hint, criticism in turns(rules):
        if hint:
            yield play, hint
        if criticism:
            yield play, criticism.better


@every_rule_set
def test_the_coach_never_criticises_its_own_hint_and_prefers_nothing_else(rules):
    for play, hint, criticism in turns(rules):
        sight = play.sight()
        advised = hint.verdict.placement if hint else "draw" if sight.can_draw else "pass"
        assert coach.criticism(sight, advised) is None
        if criticism:
            assert criticism.better.verdict.placement == advised != criticism.better.rival


def is_true(play, advice):
    """Each reason as the reader is told it, checked on the board itself."""
    board, rules, rack = play.board, play.rules, play.racks[play.seat]
    best, rival = advice.verdict.placement, advice.rival
    why, closer, first, amount, against = advice.advantage
    hidden = [tile for tile in board.unplayed() if tile not in rack]

    def points(placement):
        return board.judge(placement, rules).points

    def closes(table):
        verdict = table.judge(closer.placement, rules)
        return verdict.legal and verdict.figure == closer.figure and rules.bonus(closer.figure) > 0

    def fitting(tiles):
        tables = board.place(best), board.place(rival)
        return tuple(len({p.tile for p in table.placements(tiles)}) for table in tables)

    match why:
        case Why.CLOSES:
            return closer.placement == best and closes(board)
        case Why.LAYS:
            return rival in ("draw", "pass")
        case Why.SAFER:
            after, tile = board.place(best), closer.placement.tile
            still = [p for p in after.placements([tile]) if rules.bonus(after.figure_at(p.cell))]
            return tile in hidden and closes(board.place(rival)) and not still
        case Why.SETS_UP:
            return closer.placement.tile in rack and closes(board.place(best))
        case Why.SETS_UP_IN_TWO:
            own = {first.tile, closer.placement.tile} <= set(rack)
            return own and closes(board.place(best).place(first))
        case Why.SHEDS_TRIPLE:
            return best.tile.is_triple and not rival.tile.is_triple
        case Why.SUITS_RACK:
            return fitting(rack) == (amount, against) and amount > against
        case Why.HINDERS:
            return fitting(hidden) == (amount, against) and amount < against
        case Why.MORE_POINTS:
            return (points(best), points(rival)) == (amount, against) and amount > against
        case Why.GOES_OUT:
            return len(rack) == 1
        case Why.OPENS:
            return not board and {p.tile for p in play.placements()} == {best.tile}
        case Why.ONLY_MOVE:
            return play.placements() == [best]
        case Why.MOST_POINTS:
            earnings = [points(placement) for placement in play.placements()]
            return min(earnings) < points(best) == max(earnings)
        case Why.AS_GOOD:
            return coach.criticism(play.sight(), best) is None


def test_every_reason_is_true_of_the_position():
    given = Counter()
    for rules in RULE_SETS:
        for play, advice in advice_given(rules):
            assert advice.verdict.placement in play.placements()
            assert is_true(play, advice), (play.board, play.racks[play.seat], advice)
            given[advice.advantage.why] += 1
    # A tile's own points decide only when no turn follows.
    assert set(given) == set(Why) - {Why.MORE_POINTS}


def test_in_the_last_turn_of_a_lap_only_the_points_count():
    rules = Rules().changed(finish_lap=True)
    play = Round(["445", "145 134 014 124"], "222", rules, board="0,0:4-4-1")
    play.move(play.placements()[0])
    least = min(play.placements(), key=lambda placement: placement.tile.value)
    advice = coach.criticism(play.sight(), least).better
    assert advice.advantage.why is Why.MORE_POINTS
    assert is_true(play, advice)


@every_rule_set
def test_advice_that_earns_less_says_so_and_the_richer_move_can_wait(rules):
    for play, _, criticism in turns(rules):
        if not criticism or not isinstance(made := criticism.better.rival, Placement):
            continue
        better, said = criticism.better.verdict, better_words(criticism.better, play.rules, Words())
        fewer = play.board.judge(made, rules).points - better.points
        assert bool(re.search(f"earns {fewer} points? less", said)) == (fewer > 0)
        if fewer > 0:
            after = play.board.place(better.placement)
            later = [after.judge(p, rules).points for p in after.placements([made.tile])]
            assert max(later) >= better.points + fewer


def test_a_bridge_that_was_closed_is_not_given_as_the_reason_against_closing_it():
    board = (
        "0,0:3-4-5 0,1:4-3-4 0,-1:5-0-3 0,2:4-2-4 0,3:2-4-2 -1,3:1-2-4 1,0:5-5-4 -1,2:4-1-1 "
        "1,-1:5-5-5 -1,-1:1-3-0"
    )
    rack, closing = "001 113 115 133 134 235 044 000 111 123", Placement.parse("-1,0:3-1-1")
    play = Round([rack, "002 003 004"], "222", board=board)
    said = better_words(coach.criticism(play.sight(), closing).better, play.rules, Words())
    assert "gets rid of a triple" in said
    assert "42 points less for now, but the bonus can wait: only your 1-1-3" in said
    assert coach.criticism(Round([rack, "002"], "222", board=board).sight(), closing) is None


def test_under_the_childrens_rules_no_tile_is_preferred_for_its_value():
    reasons = {advice.advantage.why for _, advice in advice_given("children")}
    assert not reasons & {Why.MOST_POINTS, Why.MORE_POINTS}


@pytest.mark.parametrize("language", languages())
def test_the_review_says_when_only_the_place_differs(language):
    words, told = Words(language), Counter()
    same_tile = words("coach.better_place", tile="|", sum="").partition("|")[2].rstrip(".")
    for play, hint, criticism in turns("goliath"):
        assert hint_words(play.sight(), hint, words)
        if criticism and isinstance(made := criticism.better.rival, Placement):
            better = criticism.better.verdict.placement
            assert (same_tile in better_words(criticism.better, play.rules, words)) == (
                better.tile == made.tile
            )
            assert better.tile != made.tile or better.cell != made.cell
            told[better.tile == made.tile] += 1
    assert told[True] > 0 < told[False]


def test_a_hexagon_left_open_is_named_with_its_tile():
    play = Round(["015 115 555", "002 003 004 005 022 024 025"], "222", board=FOUR)
    criticism = coach.criticism(play.sight(), Placement.parse("1,2:0-1-5"))
    assert "close a hexagon with the 1-3-5" in better_words(criticism.better, play.rules, Words())


def test_a_missed_figure_is_the_costliest_moment():
    play = Round(["135 001 555", "002 003"], "222", board=f"{FOUR} 1,2:0-1-5")
    hint = coach.hint(play.sight())
    assert (hint.advantage.why, hint.verdict.points) == (Why.CLOSES, 59)
    lesser = next(p for p in play.placements() if str(p.tile) == "0-0-1")
    assert coach.costliest(play, [lesser], [0])[0].better.verdict == hint.verdict
    assert coach.costliest(play, [lesser], [1]) == {}
