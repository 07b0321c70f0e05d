import pytest

from triominos import Figure, Rules, Tile, TriominosError
from triominos.engine.rules import RULE_SETS
from triominos.engine.turn import Turn


@pytest.mark.parametrize(
    ("turn", "points"),
    [
        (Turn(tile=Tile(3, 3, 3), opening=True), [9, 19, 19, 1]),
        (Turn(tile=Tile(2, 3, 4), opening=True), [9, 9, 9, 1]),
        (Turn(tile=0, opening=True), [0, 40, 40, 1]),
        (Turn(tile=15, opening=True), [15, 25, 25, 1]),
        (Turn(tile=9, draws=2, figure=Figure.DOUBLE_HEXAGON), [59, 59, 49, 3]),
        (Turn(draws=3), [-25, -25, -25, 0]),
        (Turn(draws=1), [-5, -15, -15, 0]),
    ],
)
def test_what_a_turn_scores_under_each_rule_set(turn, points):
    names = ["goliath", "dutch-older", "pressman", "children"]
    assert [turn.points(Rules.preset(name)) for name in names] == points


@pytest.mark.parametrize(
    "facts",
    [
        {"seat": 6},
        {"draws": -1},
        {"tile": 99},
        {"tile": "1-2-3"},
        {"tile": True},
        {"figure": Figure.BRIDGE},
        {"tile": 9, "figure": Figure.BRIDGE, "opening": True},
    ],
)
def test_a_turn_that_cannot_have_happened_is_refused(facts):
    with pytest.raises(TriominosError):
        Turn(**facts)


@pytest.mark.parametrize("name", RULE_SETS)
def test_rules_made_by_name_are_that_rule_set(name):
    assert Rules(name=name) == Rules.preset(name)
    assert Rules(name=name).house_rules == {}
    assert Rules(name=name, bridge=7) == Rules.preset(name).changed(bridge=7)
    assert Rules(name="pressman").draw_limit is None
