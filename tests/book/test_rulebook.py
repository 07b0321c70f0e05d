import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from triominos import Board
from triominos.engine.rules import GOLIATH, RULE_SETS
from triominos.views.markup import join
from triominos.views.rules.rule_pictures import illustrated_rules
from triominos.views.rules.rulebook import clauses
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


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_rule_has_an_anchor_and_a_picture(rules):
    html = join(illustrated_rules(rules, Words()))
    pictured = re.findall(r'id="rule-(\w+)"><span class="tri-thumbnail', html)
    assert pictured == list(clauses(rules, Words()))
