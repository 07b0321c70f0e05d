import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from triominos import Board
from triominos.engine.rules import GOLIATH, RULE_SETS
from triominos.engine.tiles import TileSet
from triominos.views.rules.document import rules_document
from triominos.views.rules.numbered import numbered_rules
from triominos.views.rules.rulebook import clauses
from triominos.views.rules.worked_examples import POSITIONS, judged, worked_examples
from triominos.words import Words, languages

AMOUNTS = (
    *("triple_bonus", "zero_triple_bonus", "bridge", "hexagon", "double_hexagon", "triple_hexagon"),
    *("two_sides", "draw_penalty", "pass_penalty", "empty_pool_penalty", "going_out"),
)
HOUSE_RULES = st.fixed_dictionaries(
    dict.fromkeys(AMOUNTS, st.sampled_from([0, 7]))
    | {"count_racks": st.booleans(), "draw_limit": st.sampled_from([None, 1, 3])}
)


@given(st.sampled_from(list(RULE_SETS.values())), HOUSE_RULES)
def test_no_rule_costs_or_earns_zero(rules, house_rules):
    for language in languages():
        said = " ".join(clauses(rules.changed(**house_rules), Words(language)).values())
        assert not re.search(r"\b0\b|None", said.replace("0-0-0", ""))


@pytest.mark.parametrize("one_point_tiles", [False, True])
def test_the_zero_triple_is_said_to_earn_what_it_does(one_point_tiles):
    rules = GOLIATH.changed(triple_bonus=10, zero_triple_bonus=30, one_point_tiles=one_point_tiles)
    points = Board().judge("0,0:0-0-0", rules).points
    assert f"0-0-0 earns {points} in all" in clauses(rules, Words())["opening"]
    assert "0-0-0" not in clauses(rules.changed(zero_triple_bonus=5), Words())["opening"]


CITED = """
    goal tiles rack start opening matching third_corner tile drawing empty_pool bridge hexagon
    two_sides going_out blocked game mishaps wrong_tile out_of_turn wrong_score extra_draw
    wrong_deal seen_rack missing_tile table_edge
"""


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_rule_keeps_its_number_and_anchor(rules, language):
    html, numbered = rules_document(rules, Words(language)), numbered_rules(rules, Words(language))
    cited = [(f"rule-{topic}", number) for number, topic in enumerate(CITED.split(), 1)]
    assert [(rule.anchor, rule.number) for rule in numbered.values()] == cited
    shown = re.findall(r'rule-number" href="#(\S+)">(\d+)<', html)
    assert [(anchor, int(number)) for anchor, number in shown] == cited
    assert set(re.findall(r'href="#(.*?)"', html)) <= set(re.findall(r' id="(.*?)"', html))


@pytest.mark.parametrize("box", TileSet)
def test_each_example_shows_what_its_story_says_in_every_box(box):
    verdicts = {name: judged(name, GOLIATH.changed(tile_set=box))[1] for name in POSITIONS}
    assert {name: verdict.fault or verdict.figure for name, verdict in verdicts.items()} == {
        "goal": "none",
        "opening": "none",
        "fits": "none",
        "reversed": "side_mismatch",
        "third_corner": "corner_mismatch",
        "straight_bridge": "bridge",
        "slanted_bridge": "bridge",
        "hexagon": "hexagon",
        "double_hexagon": "double_hexagon",
        "two_sides": "two_sides",
    }


def test_the_sums_follow_the_rules():
    def sums(rules, topic):
        return [line for each in worked_examples(rules, Words())[topic] for line in each.sums]

    assert sums(GOLIATH.changed(bridge=30), "bridge")[0] == "4 + 1 + 3 + 30 (bridge) = 38"
    assert sums(GOLIATH, "drawing")[1] == "−15 (3 draws) − 10 (nothing laid) = −25"
    assert sums(GOLIATH, "blocked") == ["Ann: −3 (own rack)", "Ben: −20 (own rack)"]
    assert sums(RULE_SETS["pressman"], "blocked") == ["Ann: 20 (other racks) − 3 (own rack) = 17"]
    assert sums(GOLIATH, "game") == ["The winner: Ben!"]
