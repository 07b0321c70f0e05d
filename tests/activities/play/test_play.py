import json
import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.support.driver import Driver
from triominos import FormatError, replay
from triominos.activities.core.hand import lay_of
from triominos.activities.play.activity import Play
from triominos.documents.game_record import write_game_file
from triominos.engine.rules import RULE_SETS
from triominos.teaching import coach
from triominos.teaching.players import at_random
from triominos.widgets import PlayWidget


def begun(*seats, rules="goliath", seed="7", **more):
    plays = {f"plays{seat}": kind for seat, kind in enumerate(seats)}
    return Driver(Play()).do("begin", **plays, rules=rules, seed=seed, chance="c", **more)


def now(page):
    return page.activity.game


def one_move(page):
    if "next" in page.effects:
        return page.do("think", page.effects["next"]["value"])
    game = now(page)
    if game.shares_a_phone:
        page.do("holder", game.round.seat)
    if placements := game.round.placements():
        return page.do("lay", lay_of(placements[0]))
    return page.do("draw" if game.round.can_draw else "pass")


def until_a_persons_turn(page):
    while "next" in page.effects:
        one_move(page)
    return page


def record_of(page):
    return page.do("export").effects["download"]["text"]


def near_the_end(page, moves_left=0):
    """Tapping a whole round in is slow, so most of it is played by the engine."""
    game, random, moves = now(page), Random(0), []
    while not game.round.end:
        moves.append(at_random(game.round.sight(), random))
        game.round.move(moves[-1])
    *earlier, last = game.record.rounds
    played = last._replace(moves=(*last.moves, *moves[: len(moves) - moves_left]))
    return page.do("open", write_game_file(replace(game.record, rounds=(*earlier, played))))


def finished(page):
    while not now(page).round.end:
        assert not one_move(page).refused, page.text
    return page


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_game_is_played_saved_and_replayed_by_python(rules):
    page = begun("person", "thinks_ahead", "person", rules=rules)
    for _ in range(4):
        assert not one_move(page).refused
    finished(near_the_end(page, moves_left=4))
    assert replay(record_of(page)).totals == now(page).standings.totals
    assert "win" in page.text
    assert Driver(Play()).do("open", record_of(page)).text == page.text


def test_the_review_steps_through_every_move_and_gives_no_better_one_away():
    page = near_the_end(begun("person", "most_points"))
    game, seen = now(page), page.text
    assert len(game.costliest_steps()) == page.text.count("Try it again") == 3
    page.do("review", 0)
    for step in range(1, len(game.moves) + 1):
        assert f"Move {step} of" in page.do("step", 1).text
        assert ("Try it again" in page.text) == bool(game.criticism(step))
        seen += page.text
    assert not re.search("better (tile|place)|by You|You’s|You (has|is)", seen)


def test_a_second_try_is_judged_and_changes_nothing_in_the_game():
    page = near_the_end(begun("person", "most_points"))
    game, outcomes = now(page), set()
    for step in game.costliest_steps():
        better, before = game.criticism(step).better.verdict.placement, game.before(step - 1)
        for placement in before.placements():
            assert "better tile" not in page.do("try", step).text
            page.do("lay", lay_of(placement))
            assert ("You found it!" in page.text) == (placement == better)
            assert ("the move that was made. Look" in page.text) == (
                placement == game.moves[step - 1]
            )
            outcomes.add(coach.second_try(before.sight(), game.moves[step - 1], placement))
        shown = re.search('aria-label="Just laid[^"]*', page.do("better", step).html)[0]
        assert f"row {better.cell.row}, place {better.cell.col}".replace("-", "−") in shown
    assert outcomes == set(coach.SecondTry)
    assert now(page).record == game.record


def test_back_from_the_referee_is_the_same_move_unless_the_game_has_changed():
    page = near_the_end(begun("person", "most_points"))
    stored, place = page.effects["save"], page.do("review", 9).effects["place"]
    assert "Move 9 of" in Driver(Play()).do("resume", stored).do("place", place).text
    unfinished = Driver(Play()).do("resume", begun("person", "person").effects["save"])
    assert unfinished.do("place", place).state["reviewing"] is None
    assert page.do("review").effects["place"] == ""


def test_a_game_to_the_target_goes_on_and_can_be_repeated_from_its_seed():
    def played():
        page = near_the_end(begun("at_random", "most_points", target="400"))
        assert "scored most in this round" in page.text
        page.do("deal")
        for _ in range(6):
            one_move(page)
        return page

    assert record_of(played()) == record_of(page := played())
    assert [bool(recorded.moves) for recorded in now(page).record.rounds] == [True, True]


def test_the_widget_gives_the_game_so_far():
    widget = PlayWidget()
    assert widget.game is None
    widget._adopt(one_move(begun("most_points", "most_points")).activity)
    assert len(widget.game.rounds[0].board) == 1


# Hidden racks


def test_taking_back_leaves_the_cover_on():
    page = one_move(begun("person", "person", name0="Ann", name1="Ben"))
    assert "Pass the phone" in page.text
    assert "Pass the phone" in page.do("undo").text
    assert "data-tile" not in page.html


def taps_on(page, random):
    """What this view offers, with a move that fits more often than chance would have it."""
    taps = re.findall(
        r'<button [^>]*data-do="(\w+)" data-value="(.*?)"(?![^>]* disabled)', page.html
    )
    if "next" in page.effects:
        taps += [("think", page.effects["next"]["value"])] * 8
    if "data-tile" in page.html and not (play := now(page).round).end:
        lays = [lay_of(placement) for placement in play.placements()]
        taps += [("lay", random.choice(lays))] * 6 if lays else []
        taps.append(("lay", f"{random.choice(play.board.gaps)} {play.racks[play.seat][0]}"))
    return [tap for tap in taps if tap[0] != "export"]


@pytest.mark.parametrize(
    ("seats", "moves_left"),
    [
        (("person", "person"), 25),
        (("person", "person", "person"), 3),
        (("person", "most_points", "person"), 20),
        (("at_random", "person"), 4),
    ],
)
def test_no_view_gives_away_a_rack_to_someone_who_may_not_see_it(seats, moves_left):
    page, random = near_the_end(begun(*seats), moves_left), Random(1)
    alone = seats.index("person") if seats.count("person") == 1 else None
    earlier, holder, shown = [("review", "1"), ("step", "1"), ("hint", "")], alone, set()
    for _ in range(80):
        earlier += (taps := taps_on(page, random))
        reload = ("resume", page.activity.document())
        name, value = random.choice(random.choices([taps, earlier, [reload]], [14, 5, 1])[0])
        page.do(name, value)
        # Who has the phone, going only by what the screen has asked people to do.
        if name == "holder" and not page.refused:
            holder = int(value)
        if name == "resume" or "Pass the phone" in page.text:
            holder = alone
        game = now(page)
        if game.round.end or page.state["setting_up"]:
            continue
        own = set() if holder is None else set(map(str, game.round.racks[holder]))
        html, remarks = re.subn('<p class="tri-remark">.*?</p>', "", page.html)
        named = set(re.findall(r"\b[0-5]-[0-5]-[0-5]\b", re.sub(' d=".*?"', "", html)))
        assert named <= own | {str(laid.tile) for laid in game.round.board}, (name, value)
        assert not remarks or game.movers[game.last_by_a_person] == holder
        assert 'data-do="hint"' not in html or game.round.seat == holder
        shown |= named
    assert shown


def test_a_remark_is_read_before_the_phone_is_passed_on():
    page = begun("person", "person", name0="Ann", name1="Ben")
    while "Only for" not in page.text:
        one_move(page)
    assert "Coach: you" in page.text
    assert "Pass the phone" not in page.text
    assert "Pass the phone" in page.do("pass_on").text
    assert "Coach: you" not in page.text


# Take back


def test_taking_back_undoes_the_computers_reply_too_and_redo_brings_both_back():
    page = until_a_persons_turn(begun("person", "most_points"))
    first = page.state["record"]
    late = one_move(page).effects["next"]["value"]
    second = until_a_persons_turn(page).state["record"]
    third = until_a_persons_turn(one_move(page)).state["record"]
    assert page.do("undo").state["record"] == second
    assert "Taken back: the tile that you laid, and the computer’s reply." in page.do("undo").text
    assert page.do("think", late).state["record"] == first
    assert page.do("redo").do("redo").state["record"] == third
    assert 'data-do="redo"' not in one_move(page.do("undo")).html


def test_the_coach_can_be_turned_off():
    page = until_a_persons_turn(begun("person", "most_points"))
    assert "on the question mark" in page.do("hint").text
    assert 'data-do="hint"' not in page.do("coach").html


# Setting up


def test_a_new_game_remembers_the_last_setup_but_not_its_deal():
    page = begun(
        "person", "at_random", "person", name0="Ann", rules="pressman", bridge="45", rounds="3"
    )
    before = now(page).record
    assert 'data-show="start"' in page.do("new").html
    page.do("as_before")
    for typed in ('name="name0" value="Ann"', 'name="name1" value=""', 'name="bridge" value="45"'):
        assert typed in page.html
    after = now(page.do("quick", chance="other")).record
    assert (after.seats, after.rules, after.round_limit) == (before.seats, before.rules, 3)
    assert after.rounds != before.rounds


@pytest.mark.parametrize("seed", range(8))
def test_the_draw_for_the_start_is_shown_and_its_winner_starts(seed):
    page = begun("person", "person", "person", seed=str(seed))
    game = now(page)
    draws = game.drawn_for_start()
    assert max(draws[-1], key=lambda seat: draws[-1][seat].value) == game.round.seat
    drawn = re.findall('aria-label="Tile (.*?)"', page.html)
    assert sorted(drawn) == sorted(str(tile) for draw in draws for tile in draw.values())


def test_no_draw_is_made_up_for_a_deal_that_came_from_elsewhere():
    page = begun("person", "person")
    other = write_game_file(replace(now(page).record, seed="other"))
    assert "tri-start-draw" not in page.do("open", other).html
    assert "tri-start-draw" not in begun("person", "person", rules="pressman").html


def test_a_seed_that_is_too_long_is_told_so():
    assert "game code is too long" in begun("person", "person", seed="x" * 41).text


TYPED = st.text(st.characters() | st.sampled_from("\u200d\u00ad\ud83d\u0301 ﷺ"), max_size=12)


@settings(max_examples=25)
@given(seed=TYPED, name=TYPED, other=TYPED)
@example(seed="👨\u200d👩\u200d👧", name="👨\u200d👩\u200d👧", other="Oma\u00adtje")
@example(seed="zes\u00adhoek \ud83d", name="\ud83d", other="\ud83d")
def test_whatever_can_be_typed_saves_and_opens_again(seed, name, other):
    page = begun("person", "person", seed=seed, name0=name, name1=other)
    stored, file = (text.encode().decode() for text in (page.effects["save"], record_of(page)))
    assert Driver(Play()).do("resume", stored).activity.record == page.activity.record
    assert Driver(Play()).do("open", file).activity.record == page.activity.record


@cache
def a_finished_record():
    return record_of(near_the_end(begun("most_points", "most_points")))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (
            lambda written: written["moves"].insert(1, "pass"),
            r"Round 1. Move 2: You may pass only",
        ),
        (lambda written: written["moves"].insert(0, "banana"), r"Move 1: Cannot read “banana”"),
        (lambda written: written["moves"].append("draw"), "The round is over"),
        (lambda written: written.update(pool=written["pool"][6:]), "all 56 tiles"),
        (lambda written: written.update(racks=7), "must be a list"),
    ],
)
def test_a_bad_record_is_refused_with_the_move_and_the_cause(change, cause):
    record = json.loads(a_finished_record())
    change(record["rounds"][0])
    with pytest.raises(FormatError, match=cause):
        replay(json.dumps(record))
    page = begun("person", "person")
    before = page.state
    assert page.do("open", json.dumps(record)).refused
    assert page.state == before
