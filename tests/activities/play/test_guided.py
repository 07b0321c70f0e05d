"""The guided round as the book sets it up: whatever it says must be so."""

import pytest

from tests.support.driver import Driver
from triominos import Placement
from triominos.activities.core.hand import lay_of
from triominos.activities.play.guided import LEARNER
from triominos.engine.figures import shared_sides
from triominos.engine.rules import GOLIATH
from triominos.site.sphinx.prepare import prepare
from triominos.views.rules.rulebook import facts
from triominos.widgets.parts import PARTS
from triominos.words import Words, languages

CLAIMS = {
    "first": lambda play, due: not play.board and len(play.placements()) > len(play.racks[0]),
    "second": lambda play, due: sum(n is not None for n in play.board.needs(due.cell)) == 2,
    "next": lambda play, due: due in play.placements(),
    "draw": lambda play, due: not play.board.placements(play.racks[LEARNER]) and play.can_draw,
    "draw_again": lambda play, due: play.draws > 0 and not play.placements() and play.can_draw,
    "drawn": lambda play, due: play.draws > 0 and due.tile == play.racks[LEARNER][-1],
    "bridge": lambda play, due: (
        play.board.judge(due).figure == "bridge"
        and len(shared_sides(due.cell, play.board.cells)) == 1
    ),
    "hexagon": lambda play, due: play.board.judge(due).figure == "hexagon",
    "last": lambda play, due: play.racks[LEARNER] == [due.tile],
}


def as_in_the_book(language):
    return Driver(PARTS["guided-round"](language=language))


@pytest.mark.parametrize("language", languages())
def test_every_claim_holds_and_the_end_leads_on(language):
    guided, words, claimed = as_in_the_book(language), Words(language), set()
    assert guided.activity.after(0).seat == LEARNER
    while not (play := guided.activity.after(guided.state["step"])).end:
        due = guided.activity.due
        if not due:
            guided.do("next")
            continue
        tile = due.tile if isinstance(due, Placement) else ""
        said = {key: words(f"guided.{key}", tile=tile, **facts(GOLIATH)) for key in CLAIMS}
        (key,) = [key for key, text in said.items() if guided.says(text)]
        assert CLAIMS[key](play, due), key
        claimed.add(key)
        assert not guided.do(*(("lay", f"{due.cell} {tile}") if tile else ("draw",))).refused
    assert claimed >= {"first", "second", "draw", "hexagon", "bridge", "last"}
    assert not play.racks[LEARNER]
    assert play.scores[LEARNER] > play.scores[1]
    assert guided.says(words("you.news.wins"))
    assert 'href="play.html"' in guided.html
    assert 'href="score-pad.html"' in guided.html


def test_it_opens_again_at_any_step_without_the_runtime():
    guided = as_in_the_book("en")
    prepared = prepare(guided.spec)["answers"][0]
    while not guided.activity.after(guided.state["step"]).end:
        due = guided.activity.due
        guided.do(*(("lay", lay_of(due)) if isinstance(due, Placement) else (due or "next",)))
        place = guided.effects["place"]
        assert f"place {place}" in prepared
        assert as_in_the_book("en").do("place", place).text == guided.text
    assert guided.do("reset").effects["place"] == ""
