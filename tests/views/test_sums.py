import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from triominos.engine import scoring
from triominos.engine.figures import Figure
from triominos.engine.rules import GOLIATH, RULE_SETS
from triominos.engine.tiles import TILES
from triominos.engine.turn import Turn
from triominos.views.text.sums import worked_sum
from triominos.words import Words, languages


def as_arithmetic(text):
    """What each side of the equals sign comes to, with the names left out."""
    bare = re.sub(r"\(.*?\)| ", "", text).replace("−", "-")
    return {sum(map(int, re.findall(r"[+-]?\d+", side))) for side in bare.split("=")}


@given(
    st.sampled_from(list(RULE_SETS.values())),
    st.sampled_from(languages()),
    st.none() | st.sampled_from(TILES),
    st.sampled_from(Figure),
    st.integers(0, 3),
)
def test_a_sum_is_true_as_written(rules, language, tile, figure, draws):
    items = Turn(draws=draws, tile=tile, figure=figure if tile else Figure.NONE).score(rules)
    assert as_arithmetic(worked_sum(items, Words(language), tile or ())) == {scoring.total(items)}


@pytest.mark.parametrize(
    ("items", "written"),
    [
        (Turn(draws=1).cost_of_draws(GOLIATH), "−5 (1 draw)"),
        (Turn().score(GOLIATH), "0 (pass, pool empty)"),
        (Turn(draws=3).score(RULE_SETS["children"]), "0 (no change)"),
        (Turn(tile=9, figure=Figure.HEXAGON).score(GOLIATH), "9 (tile) + 50 (hexagon) = 59"),
        (
            scoring.settle([0, 7], [0, 1], GOLIATH).scores[0],
            "25 (going out) + 7 (other racks) = 32",
        ),
    ],
)
def test_how_a_sum_is_written(items, written):
    assert worked_sum(items, Words()) == written
