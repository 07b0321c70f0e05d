import gzip
import re
from html import unescape
from itertools import pairwise

import pytest

from tests.support.driver import Driver
from tests.support.prepared import unprepared
from tests.support.starter import PATH, SLIPS
from triominos.activities.learn.start import NAMES, FiveMinutes
from triominos.activities.learn.start_steps import DEALT, STEPS
from triominos.activities.table.pad.activity import ScorePad
from triominos.documents.formats import compact
from triominos.engine.rules import GOLIATH
from triominos.engine.tiles import as_tiles
from triominos.site.notebooks.pages import read_page
from triominos.site.notebooks.translation import translated
from triominos.site.sphinx.prepare import prepare
from triominos.sources import BOOK
from triominos.words import languages

STEP = {step.name: step for step in STEPS}


def straight_path():
    actions = []
    for name, following in pairwise(PATH):
        actions += [*PATH[name], ("step", following)]
    return actions


def lines(html):
    """What can be read on a view, apart from the numbers on the tiles."""
    html = re.sub(r'<svg.*?</svg>|<span class="tri-unseen">.*?</span>', "", html)
    return re.split(r"<[^>]*>", re.sub(r'<span class="tri-unbroken">(.*?)</span>', r"\1", html))


def count_words(text):
    return sum(1 for word in unescape(text).split() if re.search(r"\w", word))


def words_met(language):
    """The page's own text, and every line each time that it appears: sums and buttons too."""
    cells = translated(read_page(BOOK / "start.ipynb"), "start", language).cells
    met = [cell.source for cell in cells if cell.cell_type == "markdown"]
    learner = Driver(FiveMinutes(language=language))
    views = [[], lines(learner.html), *(lines(learner.do(*a).html) for a in straight_path())]
    met += [line for before, after in pairwise(views) for line in after if line not in before]
    return sum(map(count_words, met))


def at(name):
    return Driver(FiveMinutes()).do("step", name)


def done(name):
    learner = at(name)
    for action in PATH[name]:
        learner.do(*action)
    return learner


def test_at_most_12_steps_and_40_taps():
    taps = sum(2 if name == "lay" else 1 for name, _ in straight_path())
    assert tuple(PATH) == NAMES
    assert len(NAMES) <= 12
    assert taps <= 40


@pytest.mark.parametrize("language", languages())
def test_at_most_350_words(language):
    assert 200 < words_met(language) <= 350


def test_every_tap_is_prepared():
    assert unprepared(FiveMinutes()) == []


def test_the_prepared_answers_are_light():
    assert len(gzip.compress(compact(prepare(FiveMinutes().spec())).encode())) < 25_000


@pytest.mark.parametrize("name", STEP)
def test_next_appears_only_once_the_step_is_done(name):
    assert "Next" not in at(name).text
    assert "Next" in done(name).text


@pytest.mark.parametrize("name", SLIPS)
def test_a_wrong_try_says_why_and_leaves_the_step_open(name):
    slip, why = SLIPS[name]
    learner = at(name).do(*slip)
    assert why in learner.text
    assert "Next" not in learner.text
    for action in PATH[name]:
        learner.do(*action)
    assert learner.text == done(name).text


@pytest.mark.parametrize(
    ("name", "earned"),
    [
        ("first", "2 + 3 + 5 = 10"),
        ("draw", "− 5 (1 draw) = 9"),
        ("bridge", "+ 40 (bridge) = 48"),
        ("hexagon", "+ 50 (hexagon) = 59"),
        ("out", "+ 25 (going out) + 12 (other racks) = 47"),
    ],
)
def test_what_a_step_earns(name, earned):
    assert earned in done(name).text


def test_the_instructions_are_true_of_their_boards():
    def fitting(name, moves=()):
        play = STEP[name].played(moves)
        places = STEP[name].places(play.board)
        return [play.board.judge(p) for p in play.placements() if p.cell in places]

    assert len(set(as_tiles(DEALT))) == GOLIATH.rack_for_two
    assert len({tile.value for tile in as_tiles(STEP["who"].drawn)}) == 3
    assert [str(verdict.placement) for verdict in fitting("corner")] == ["1,5:3-4-5"]
    assert "tri-clash" in done("corner").html
    assert not fitting("draw")
    assert fitting("draw", ["draw"])
    assert [verdict.figure for verdict in fitting("bridge")] == ["bridge"]
    assert [verdict.figure for verdict in fitting("hexagon")] == ["hexagon"]


@pytest.mark.parametrize("name", NAMES[1:])
def test_the_address_holds_the_step(name):
    assert Driver(FiveMinutes()).do("link", at(name).effects["link"]).html == at(name).html


def test_the_way_to_play_with_a_child_leads_to_the_childrens_scoring():
    child = at("rules").do("child")
    assert "1 more for a bridge or a hexagon, and 5 for going out" in child.text
    link = unescape(re.search(r'score-pad.html#([^"]+)', child.html)[1])
    assert Driver(ScorePad()).do("link", link).activity.rules.name == "children"
    assert child.do("step", "rules").html == at("rules").html


def test_only_the_reply_that_lays_a_tile_moves():
    assert "tri-moving" in done("bridge").html
    assert "tri-moving" not in at("bridge").html
