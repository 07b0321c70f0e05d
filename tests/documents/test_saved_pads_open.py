"""Whatever the score pad can save, it can open."""

from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support.driver import Driver
from tests.support.strategies import any_rules, any_text
from tests.support.wanderer import a_tap
from triominos.activities.core.rules_form import read_rules, rules_as_typed
from triominos.activities.table.pad.activity import ScorePad
from triominos.words import Words


@given(any_rules(), st.none() | st.integers(1, 100), st.sampled_from([None, 1]))
def test_the_form_gives_back_the_rules_it_was_filled_with(rules, rounds, usual):
    assume(not (rounds and "target" in rules.house_rules))
    assert read_rules(rules_as_typed(rules, rounds, usual), Words(), usual) == (rules, rounds)


@settings(max_examples=20)
@given(st.lists(any_text, min_size=2, max_size=3), any_rules(), st.integers())
def test_a_game_comes_back_from_storage_and_from_its_file(names, rules, seed):
    pad, random = Driver(ScorePad()), Random(seed)
    pad.do("begin", **rules_as_typed(rules, None), players="\n".join(names))
    assume(not pad.refused)
    for _ in range(12):
        pad.do(*a_tap(pad.html, random))
    resumed = Driver(ScorePad()).do("resume", pad.activity.document())
    assert (resumed.effects, resumed.state["game"]) == ({}, pad.state["game"])
    if pad.state["game"]:
        text = pad.do("export").effects["download"]["text"].encode().decode()
        assert Driver(ScorePad()).do("import", text).state["game"] == pad.state["game"]
