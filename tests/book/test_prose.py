"""Prose may name a tile, type a number or say what fits only where a claim checks it."""

import re

from tests.book.claims import cells, numbers_in, prose, quoted, tiles_in
from triominos.engine.rules import RULE_SETS
from triominos.site.sphinx.plain_markdown import FACT
from triominos.sources import notebooks
from triominos.views.rules.rulebook import facts

PAGES = [path.stem for path in notebooks()]
DATE = r"(\d+ \w+ )?\b20\d\d\b"
POINTS_AT_A_BOARD = re.compile(r"(?=.*\bfits?\b).*\b(these|this|here|marked)\b", re.IGNORECASE)


def unclaimed(page):
    text = "\n".join(prose(page).values())
    quotes = [quote for where, quote in quoted() if where == page]
    for quote in sorted(quotes, key=len, reverse=True):
        text = text.replace(quote, "")
    return re.sub(DATE, "", text)


def test_every_tile_and_number_is_claimed():
    left = {page: unclaimed(page) for page in PAGES}
    loose = {page: [*tiles_in(text), *numbers_in(text)] for page, text in left.items()}
    assert {page: named for page, named in loose.items() if named} == {}


def test_every_sentence_about_what_fits_on_a_board_is_claimed():
    sentences = (s for page in PAGES for s in re.split("[.?!\n]", unclaimed(page)))
    assert [sentence for sentence in sentences if POINTS_AT_A_BOARD.match(sentence)] == []


def misquoted():
    return [
        (page, quote[0])
        for page in PAGES
        for cell in cells(page)
        for quote in FACT.finditer(cell.source)
        if facts(RULE_SETS[quote[1]])[quote[2]] != int(quote[3])
    ]


def test_every_quoted_rule_is_the_engines():
    assert misquoted() == []


def test_a_changed_rule_is_noticed(monkeypatch):
    monkeypatch.setitem(RULE_SETS, "goliath", RULE_SETS["goliath"].changed(bridge=45))
    assert "bridge" in dict(misquoted())
