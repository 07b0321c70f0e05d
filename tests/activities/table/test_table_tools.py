import re
from html import unescape

from tests.support.driver import Driver
from triominos.activities.table.pad.activity import ScorePad
from triominos.activities.table.who_starts import WhoStarts


def test_who_starts_shows_redraws_and_hands_over_in_order():
    names = ["<b>", "A&B=1", "Zoë 🎲"]
    draws = (
        Driver(WhoStarts()).do("draw", players=";".join(names), chance=str(seed))
        for seed in range(99)
    )
    draw = next(each for each in draws if "A tie!" in each.text and "<b> starts" not in each.text)
    link = unescape(re.search(r'score-pad.html#([^"]*)', draw.html)[1])
    order = Driver(ScorePad()).do("link", link).activity.invited
    assert f"{order[0]} starts." in draw.text
    assert order in (names[1:] + names[:1], names[2:] + names[:2])


def test_who_starts_explains_the_highest_triple():
    draw = Driver(WhoStarts()).do("draw", players="2", chance="1").do("sheet", "pressman")
    assert "holds the highest triple starts" in draw.text
    assert "Order of play: Player 2 and Player 1" in draw.do("holder", 1).text
    assert "rules=pressman" in draw.html
