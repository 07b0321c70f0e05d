"""With any one rule changed, no page states the usual one unless a note stands beside it."""

import re
from functools import cache
from html import unescape

import pytest

from tests.book.claims import _shown, cells
from tests.support.driver import Driver
from triominos.activities.core.base import Activity
from triominos.activities.learn.compare import Compare
from triominos.activities.learn.pictures import Differences
from triominos.documents.our_rules import write_our_rules
from triominos.engine.rules import GOLIATH, SETTINGS
from triominos.engine.settings import Place
from triominos.site.sphinx.plain_markdown import as_myst
from triominos.sources import notebooks
from triominos.views.rules.assumptions import SETTINGS_OF, rule_notes
from triominos.words import Words, languages

# For each setting, an odd value, and how the book words the usual one.
ODD = {
    "tile_set": ("both-ways", r"\b56 tiles|56, all|No such tile|image is not in the box"),
    "rack_for_two": (11, r"\b9 (tiles )?each"),
    "rack_for_three": (8, r"three or four (players take|of you)"),
    "rack_for_four": (5, r"take 7\b|or 7 if"),
    "rack_for_six": (4, r"(six take|take) 6\b"),
    "start": ("highest_triple", r"draws (one|the highest) tile"),
    "triple_bonus": (13, r"no bonus for opening|Not on the current Goliath sheet"),
    "zero_triple_bonus": (33, r"Not on the current Goliath sheet"),
    "one_point_tiles": (True, r"\d \+ \d \+ \d|Add up the three numbers|scores its three numbers"),
    "bridge": (31, r"40 \(bridge\)|[Bb]ridge\b[^.=]{0,200}\b40\b"),
    "hexagon": (53, r"50 \(hexagon\)|Hexagon\W+50|bonus of 50|earns 50"),
    "double_hexagon": (103, r"60 \(double|\b60 in all|bonus of 60|hexagon\W+60"),
    "triple_hexagon": (153, r"70 \(triple|earns? 70|hexagon\W+70"),
    "two_sides": (17, r"no hexagon earns no bonus|pays for two sides"),
    "draw_by_choice": (False, r"would rather (not|keep)"),
    "draw_limit": (4, r"(at most|up to|after) 3\b"),
    "draw_penalty": (7, r"costs 5\b|at 5 points|draw −5"),
    "pass_penalty": (13, r"10 \(nothing laid\)|lose 10 more|another 10"),
    "empty_pool_penalty": (9, r"pass for free|free under Goliath"),
    "going_out": (27, r"25 \(going out\)|(gets?|add) 25\b|25 points, plus|the 25\b"),
    "finish_lap": (True, r"round ends at once"),
    "count_racks": (False, r"\(other racks\)|(left on|value of all) the other racks"),
    "blocked": ("lowest_value", r"veryone (subtracts|adds up)"),
    "finish": ("round_winner", r"the highest total wins\."),
}
# What this page says, and these activities show, is labelled with the sheet that it is about.
ABOUT_SHEETS = "boxes", (Compare, Differences)
ANOTHER_SHEETS_ROW = (
    r'<tr><th scope="row">(?!Our rules)(?:(?!</tr>).)*?(?:Goliath|Dutch|Pressman|Children).*?</tr>'
)


def text_of(html):
    html = re.sub(f"{ANOTHER_SHEETS_ROW}|<svg.*?</svg>|<select.*?</select>", "", html)
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


def assumed(markup):
    return set(re.findall(r"tri-assumes-(\w+)", markup))


@cache
def book():
    """Each fixed passage with what it assumes, and the activities that follow our rules."""
    fixed, following = [], []
    for page in (path.stem for path in notebooks() if path.stem != ABOUT_SHEETS[0]):
        for cell in cells(page):
            if cell.cell_type == "markdown":
                for passage in re.split(r"\n\n|\n(?=- )", as_myst(cell.source, page)):
                    text = re.sub(r"(?m)^#.*|{.*?}|\]\(.*?\)|[*\[\]]", "", passage)
                    fixed.append((page, text, assumed(passage)))
        for shown in _shown(page).values():
            if not isinstance(shown, Activity) or isinstance(shown, ABOUT_SHEETS[1]):
                continue
            if shown.wants.get("rules"):
                following.append((page, shown))
            elif getattr(shown, "rules", "goliath") in ("goliath", "", {"name": "goliath"}):
                fixed.append((page, text_of(shown.reply()["html"]), assumed(shown.shell())))
    return fixed, following


def stated(usual, ours):
    """Where the usual rule is to be read under ours, and what that passage assumes."""
    fixed, following = book()
    recalled = (
        (page, text_of(Driver(shown).do("recall", write_our_rules(ours)).html), set())
        for page, shown in following
    )
    return [
        (page, found[0], assumes)
        for page, text, assumes in (*fixed, *recalled)
        if (found := re.search(usual, text))
    ]


@pytest.mark.parametrize("setting", ODD)
def test_the_usual_rule_is_stated_only_beside_a_note(setting):
    odd, usual = ODD[setting]
    left = stated(usual, GOLIATH.changed(**{setting: odd}))
    assert left or stated(usual, GOLIATH), "The book words this rule differently now."
    assert [
        (page, said) for page, said, assumes in left if not assumes & {setting, "everything"}
    ] == []


def test_every_setting_is_swept_and_belongs_to_a_rule():
    ours = {name for name, about in SETTINGS.items() if about.place is not Place.PER_GAME}
    # Under the usual rules, the book has no cause to mention this one.
    assert set(ODD) == ours - {"zero_may_open"}
    assert ours <= {setting for settings in SETTINGS_OF.values() for setting in settings}


@pytest.mark.parametrize("language", languages())
def test_a_note_has_words_for_every_sheets_value(language):
    notes = rule_notes(Words(language))
    for values in notes["sheets"].values():
        for setting, about in notes["settings"].items():
            assert about["says"]["number" if values[setting].isdigit() else values[setting]]
