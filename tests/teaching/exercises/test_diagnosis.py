import re
from dataclasses import replace

import pytest

from tests.support.driver import Driver
from tests.support.learner import BY_ID, from_course, generated, give, wrong_choices
from triominos import TILES, Placement, Rules, Tile
from triominos.activities.practise.course import Stage
from triominos.engine.figures import HEXAGONS, shared_sides
from triominos.engine.grid import cells_round, points_of
from triominos.engine.rules import RULE_SETS
from triominos.teaching.exercises.files import read_exercise
from triominos.teaching.exercises.kinds.endings import EndPoints
from triominos.teaching.exercises.mistakes import Mistake
from triominos.views.exercises import feedback
from triominos.views.exercises.kinds import view_of
from triominos.words import Words, languages

CHILDREN, PRESSMAN = {"rules": "children"}, {"rules": "pressman"}
TIE = {"totals": [75, 104]}

# The right answers: bridge-worth 54, hexagon-worth 60, double-worth 69, out-two-players 38.
CASES = [
    ("ahead-hexagon", {}, "-1,1:4-5-1", "nothing_set_up", "tips"),
    ("ahead-no-fifth", {}, "0,2:0-2-2", "gives_away", "tips"),
    ("ahead-down", {}, "fits", "is_down", "tips"),
    ("ahead-open", {}, "duplicate", "not_down", "tips"),
    ("ahead-open", {}, "mirrored", "tile_exists", "tips"),
    ("ahead-no-such-tile", {}, "fits", "no_such_tile", "tips"),
    ("fit-third-corner", {}, "fits", "misfit", "matching"),
    ("bridge-wrong-corner", {}, "bridge", "misfit", "matching"),
    ("value-no-fit", {}, "7", "misfit", "matching"),
    ("build-not-there", {}, "2,3:4-4-3", "misfit", "matching"),
    ("bridge-worth", {}, "no_fit", "does_fit", "matching"),
    ("fit-one-side", {}, "0", "corner_agrees", "matching"),
    ("fit-one-side", {}, "2", "corner_free", "matching"),
    ("fit-one-side", {}, "detached", "shares_side", "matching"),
    ("fit-one-side", {"board": ""}, "detached", "first_tile", "matching"),
    ("fit-one-side", {}, "mirrored", "real_tile", "matching"),
    ("dead-no-tile", {}, "0-4-5", "mirrored", "matching"),
    ("dead-tile-down", {}, "0-4-4", "already_down", "matching"),
    ("build-which-tile", {}, "no_fit", "can_be_filled", "matching"),
    ("bridge-slanted", {}, "none", "missed_figure", "bridge"),
    ("bridge-worth", {}, "64", "swapped", "bridge"),
    ("hexagon-sixth", {}, "bridge", "swapped", "hexagon"),
    ("bridge-flush", {}, "bridge", "flush", "bridge"),
    ("build-flush-points", {}, "53", "flush", "bridge"),
    ("bridge-too-short", {}, "bridge", "no_touch", "bridge"),
    ("hexagon-fifth", {}, "bridge", "no_touch", "bridge"),
    ("bridge-slanted", PRESSMAN, "two_sides", "one_side", "bridge"),
    ("pressman-two-sides", {}, "6", "two_sides_pays", "variants"),
    ("hexagon-fifth", {}, "hexagon", "five_of_six", "hexagon"),
    ("hexagon-fifth-points", {}, "55", "five_of_six", "hexagon"),
    ("bridge-slanted", {}, "double_hexagon", "no_hexagon", "hexagon"),
    ("double-spot", {}, "hexagon", "miscounted_hexagons", "hexagon"),
    ("bridge-worth", {}, "40", "bonus_only", "bridge"),
    ("bridge-worth", {}, "14", "tile_only", "bridge"),
    ("older-opening", {}, "12", "opening_forgotten", "variants"),
    ("older-zeros", {}, "0", "opening_forgotten", "variants"),
    ("children-bridge", {}, "11", "numbers_added", "variants"),
    ("double-worth", {}, "109", "stacked", "hexagon"),
    ("draw-once", {}, "13", "draws_forgotten", "turn"),
    ("build-after-draws", {}, "47", "draws_forgotten", "turn"),
    ("draw-and-pass", {}, "-10", "pass_only", "turn"),
    ("draw-and-pass", {}, "-15", "pass_forgotten", "turn"),
    ("draw-third-fits", {}, "-14", "pass_charged", "turn"),
    ("draw-pool-runs-out", {}, "-20", "pass_charged", "turn"),
    ("older-empty-pool", {}, "0", "empty_pool_forgotten", "variants"),
    ("draw-and-pass", {}, "25", "minus_forgotten", "turn"),
    ("hexagon-lay-it", {}, "0,-4:0-0-2", "missed_bonus", "hexagon"),
    ("build-not-there", {}, "-1,3:0-1-0", "lower_tile", "tiles"),
    ("draw-slip", {}, "nobody", "missed_slip", "turn"),
    ("hexagon-slip", {"topic": "drawing"}, "0", "line_is_right", "hexagon"),
    ("out-two-players", {}, "13", "going_out_forgotten", "scoring"),
    ("out-two-players", {}, "25", "racks_forgotten", "scoring"),
    ("out-two-players", CHILDREN, "18", "racks_counted", "variants"),
    ("out-the-others", {}, "-14", "losers_subtract", "scoring"),
    ("blocked-lowest", {}, "22", "bonus_when_blocked", "scoring"),
    ("older-blocked", {}, "17", "own_rack_forgotten", "variants"),
    ("win-not-yet", {}, "1", "not_over", "scoring"),
    ("win-exactly", {}, "nobody", "is_over", "scoring"),
    ("win-first-to-target", PRESSMAN, "0", "round_winner", "variants"),
    ("win-out-but-behind", TIE, "0", "tied", "scoring"),
    ("win-out-but-behind", {}, "shared", "not_tied", "scoring"),
    ("win-first-to-target", {}, "0", "stopped_early", "scoring"),
    ("win-exactly", {}, "0", "end_forgotten", "scoring"),
    ("win-out-but-behind", {}, "0", "out_wins", "scoring"),
    ("win-exactly", {}, "2", "behind", "scoring"),
    ("goliath-opening", {}, "25", "other_rules", "variants"),
]


@pytest.mark.parametrize(("name", "changes", "answer", "mistake", "lesson"), CASES)
def test_a_wrong_answer_is_traced_to_its_cause(name, changes, answer, mistake, lesson):
    exercise = from_course(name, **changes)
    found, *_ = exercise.diagnose(answer)
    assert (found.mistake, exercise.lesson_for(answer)) == (mistake, lesson)
    quiz = give(Driver(Stage([BY_ID[name] | changes])), exercise, answer)
    assert quiz.text.count(view_of(exercise, Words()).reason(answer, found)) == 1
    assert f'href="{lesson}.html"' in quiz.html
    for language in languages():
        reason = view_of(exercise, Words(language)).reason(answer, found)
        last_try = feedback.wrong(exercise, answer, Words(language), last_try=True)
        assert re.sub("<[^>]*>", "", last_try).count(reason) == 1


ADDING_CASES = [
    ({"kind": "value", "tile": "2-3-4"}, "8", "one_off"),
    ({"kind": "value", "tile": "2-3-4"}, "5", "corner_left_out"),
    ({"kind": "missing", "tile": "2-3-4", "hidden": 0}, "7", "shown_added"),
    ({"kind": "total", "before": 20, "tiles": "2-3-4"}, "9", "score_left_out"),
]


@pytest.mark.parametrize(("definition", "answer", "mistake"), ADDING_CASES)
def test_a_child_is_told_what_went_wrong(definition, answer, mistake):
    quiz = Driver(Stage([{"id": "x", **definition}])).do("answer", answer)
    assert Words()(f"mistake.{mistake}") in quiz.text


def test_every_mistake_has_a_case():
    assert {case[3] for case in CASES} | {case[2] for case in ADDING_CASES} == set(Mistake)


def test_a_reason_is_given_once():
    exercise, hinted = from_course("bridge-flush"), Driver(Stage([BY_ID["bridge-flush"]]))
    hinted.do("hint").do("hint").do("hint")
    assert feedback.wrong(exercise, "bridge", Words(), last_try=True).count("two sides") == 1
    assert hinted.do("choose", "bridge").text.count("two sides") == 1
    assert hinted.do("choose", "none").text.count("two sides") == 1


def test_two_slips_that_give_one_number_are_both_named():
    found = from_course("hexagon-worth").diagnose("50")
    assert [diagnosis.mistake for diagnosis in found] == ["bonus_only", "swapped"]


def test_the_cause_is_said_and_shown():
    quiz = Driver(Stage([BY_ID["double-worth"]])).do("answer", "109")
    assert "There is one bonus: 60 for two" in quiz.text
    assert quiz.html.count("tri-centre") == 2


@pytest.mark.parametrize("answer", ["33", "2"])
def test_with_no_likely_cause_nothing_is_guessed_and_the_answer_is_not_given_away(answer):
    assert from_course("bridge-worth").diagnose(answer) == []
    text = Driver(Stage([BY_ID["bridge-worth"]])).do("answer", answer).text
    assert "Work it out once more" in text
    assert "54" not in text


# What each reason claims, worked out again from the position.


def claims_about_a_tile(exercise, answer):
    board, (cell, corners), rules = exercise.board, exercise.place, exercise.rules
    verdict, needs = board.judge(exercise.place), board.needs(cell)
    sides = shared_sides(cell, board.cells)
    counts = [len(set(cells_round(point)) & set(board.cells)) + 1 for point in points_of(cell)]
    touches = len(sides) == 1 and needs[sides[0]] is not None
    corner = int(answer) if exercise.kind == "fit" and answer.isdigit() else 0
    claims = {
        "misfit": not verdict.legal,
        "does_fit": verdict.legal and answer == "no_fit",
        "corner_agrees": needs[corner] == corners[corner],
        "corner_free": needs[corner] is None,
        "shares_side": answer == "detached" and sides,
        "first_tile": not board,
        "real_tile": answer == "mirrored" and corners in exercise.place.tile.turns,
    }
    if not verdict.legal:
        return claims
    return claims | {
        "missed_figure": touches or 6 in counts,
        "swapped": (answer == "bridge" and 6 in counts) or (answer == "hexagon" and touches),
        "flush": answer == "bridge" and len(sides) == 2,
        "no_touch": answer == "bridge" and len(sides) == 1 and not touches,
        "one_side": len(sides) == 1,
        "two_sides_pays": len(sides) == 2 and 6 not in counts and rules.two_sides,
        "five_of_six": max(counts) == 5,
        "no_hexagon": answer in HEXAGONS and 6 not in counts,
        "miscounted_hexagons": answer in HEXAGONS and 6 in counts,
    }


def claims_about_a_gap(exercise, answer):
    board, needs = exercise.board, exercise.board.needs(exercise.gap)
    if answer == "no_fit":
        return {"can_be_filled": exercise.gap in {p.cell for p in board.placements(exercise.tiles)}}
    tile = Tile.parse(answer)
    return {
        "misfit": not any(board.judge(Placement(exercise.gap, way)).legal for way in tile.turns),
        "mirrored": needs[::-1] in tile.turns and needs not in tile.turns,
        "already_down": needs in tile.turns and not board.unplayed([tile]),
    }


def claims_about_a_move(exercise, answer):
    mine, best, rules = exercise.board.judge(answer), exercise.right_moves[0], exercise.rules
    higher = best.placement.tile.value > mine.placement.tile.value
    return {
        "misfit": not mine.legal,
        "missed_bonus": mine.legal and rules.bonus(best.figure) > rules.bonus(mine.figure),
        "lower_tile": mine.legal and higher and not rules.one_point_tiles,
    }


def claims_about_a_sheet(exercise, answer):
    right = [written == turn.points(exercise.rules) for turn, written in exercise.lines]
    if answer == "nobody":
        return {"missed_slip": not right[exercise.slipped[0]]}
    return {"line_is_right": right[int(answer)]}


def claims_about_a_game(exercise, answer):
    before, after, target = exercise.totals, exercise.standings.totals, exercise.standings.target
    there = [pair for pair in zip(before, after, strict=True) if target and max(pair) >= target]
    if target and not there:
        return {"not_over": True}
    if exercise.rules.finish == "round_winner" and there[1:] and answer != "nobody":
        return {"round_winner": True, "tied": len(exercise.standings.winners) > 1}
    if not answer.isdigit():
        return {"is_over": answer == "nobody", "not_tied": after.count(max(after)) == 1}
    seat = int(answer)
    if after[seat] == max(after):
        return {"tied": True}
    return {
        "stopped_early": target and before[seat] >= target,
        "out_wins": not exercise.racks[seat],
        "end_forgotten": before[seat] == max(before),
        "behind": True,
    }


def claims_about_the_next_rotation(exercise, answer):
    if not exercise.board.judge(answer).legal:
        return {"misfit": True}
    after = exercise.board.place(answer)
    paying = [p for p in after.placements(TILES) if exercise.rules.bonus(after.figure_at(p.cell))]
    held = [placement.tile in exercise.rack for placement in paying]
    return {"nothing_set_up": not any(held), "gives_away": not all(held)}


def claims_about_an_open_gap(exercise, _answer):
    needs = exercise.board.needs(exercise.gap)
    exists = any(needs in tile.turns for tile in TILES)
    down = any(needs in laid.tile.turns for laid in exercise.board)
    return {
        "tile_exists": exists,
        "no_such_tile": not exists,
        "is_down": down,
        "not_down": not down,
    }


CLAIMS = {
    **dict.fromkeys(["set_up", "safe"], claims_about_the_next_rotation),
    "still_open": claims_about_an_open_gap,
    **dict.fromkeys(["fit", "figure", "points"], claims_about_a_tile),
    "gap": claims_about_a_gap,
    "best": claims_about_a_move,
    "slip": claims_about_a_sheet,
    "winner": claims_about_a_game,
}
FREE = [
    Rules(draw_penalty=0),
    Rules(pass_penalty=0),
    Rules(going_out=0, bridge=0, hexagon=0),
    Rules(count_racks=False),
]


@pytest.fixture(scope="module")
def exercises():
    """The course under every rule set and with things made free, and the generated ones."""
    course = [from_course(name) for name in BY_ID]
    varied = [replace(e, rules=rules) for e in course for rules in [*RULE_SETS.values(), *FREE]]
    return varied + [read_exercise(definition) for definition in generated()]


def test_every_wrong_choice_gets_one_true_reason(exercises):
    seen = set()
    for exercise in exercises:
        for answer in wrong_choices(exercise):
            (found,) = exercise.diagnose(answer)
            assert CLAIMS[exercise.kind](exercise, answer)[found.mistake], (exercise, answer)
            seen.add(found.mistake)
    assert len(seen) >= 28


def test_a_wrong_number_is_never_blamed_on_a_rule_that_does_not_apply(exercises):
    words = Words()
    for exercise in exercises:
        for answer, found in exercise.wrong_numbers().items():
            reasons = [view_of(exercise, words).reason(answer, each) for each in found]
            assert len(set(reasons)) == len(reasons)
            assert not re.search(r"(costs|the|off|earns) 0\b", " ".join(reasons)), reasons
            for mistake, name in found:
                if mistake is Mistake.OTHER_RULES:
                    assert len(found) == 1
                    assert replace(exercise, rules=RULE_SETS[name]).solutions() == [answer]
                if isinstance(exercise, EndPoints) and not exercise.rules.count_racks:
                    assert mistake not in ("racks_forgotten", "own_rack_forgotten")
