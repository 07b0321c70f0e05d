"""Prose may name a tile, type a number or say what fits only where a claim checks it."""

import re

import pytest

from tests.book.claims import cells, numbers_in, prose, quoted, tiles_in
from triominos.engine.rules import RULE_SETS
from triominos.site.sphinx.plain_markdown import FACT
from triominos.sources import notebooks
from triominos.views.rules.rulebook import facts
from triominos.words import DEFAULT_LANGUAGE, languages

PAGES = [path.stem for path in notebooks(DEFAULT_LANGUAGE)]
DATE = r"(\d+ \w+ )?\b20\d\d\b"
POINTS_AT_A_BOARD = re.compile(r"(?=.*\bfits?\b).*\b(these|this|here|marked)\b", re.IGNORECASE)


def unclaimed(page, language):
    text = "\n".join(prose(page, language).values())
    quotes = [quote for *where, quote in quoted() if where == [page, language]]
    for quote in sorted(quotes, key=len, reverse=True):
        text = text.replace(quote, "")
    return re.sub(DATE, "", text)


@pytest.mark.parametrize("language", languages())
def test_every_tile_and_number_is_claimed(language):
    left = {page: unclaimed(page, language) for page in PAGES}
    loose = {page: [*tiles_in(text), *numbers_in(text)] for page, text in left.items()}
    assert {page: named for page, named in loose.items() if named} == {}


def test_every_sentence_about_what_fits_on_a_board_is_claimed():
    sentences = (s for page in PAGES for s in re.split("[.?!\n]", unclaimed(page, "en")))
    assert [sentence for sentence in sentences if POINTS_AT_A_BOARD.match(sentence)] == []


@pytest.mark.parametrize("language", languages()[1:])
def test_a_translation_names_the_same_tiles_and_numbers_in_each_cell(language):
    def named(page, language):
        texts = prose(page, language).values()
        return [(tiles_in(text), sorted(numbers_in(text))) for text in texts]

    for page in PAGES:
        assert named(page, language) == named(page, DEFAULT_LANGUAGE), page


def misquoted(language):
    return [
        (page, quote[0])
        for page in PAGES
        for cell in cells(page, language)
        for quote in FACT.finditer(cell.source)
        if facts(RULE_SETS[quote[1]])[quote[2]] != int(quote[3])
    ]


@pytest.mark.parametrize("language", languages())
def test_every_quoted_rule_is_the_engines(language):
    assert misquoted(language) == []


@pytest.mark.parametrize("language", languages())
def test_a_changed_rule_is_noticed(language, monkeypatch):
    monkeypatch.setitem(RULE_SETS, "goliath", RULE_SETS["goliath"].changed(bridge=45))
    assert "bridge" in dict(misquoted(language))
