"""A translation has every paragraph, and keeps all that the tests check in the English."""

import re

import pytest

from tests.book.claims import numbers_in, tiles_in
from triominos.site.notebooks.pages import read_page
from triominos.site.notebooks.translation import paragraphs, shared_texts
from triominos.sources import notebooks
from triominos.words import languages
from triominos.words.prose import po_file, translations

ENGLISH = {path.stem: paragraphs(read_page(path)) for path in notebooks()} | shared_texts()
each_language = pytest.mark.parametrize("language", languages()[1:])


def fixed_parts(text):
    """Its tiles, numbers, links, quoted rules and other marks. Their order may differ."""
    marks = re.findall(r"\]\(.*?\)|<data .*?</data>|<[^>]*>|\*\*|\\\n|`.*?`", text)
    spaced_thousands = r"(?<=\d)[\u00a0\u202f](?=\d{3})"
    numbers = numbers_in(re.sub(spaced_thousands, "", text))
    return sorted(map(str, [*marks, *tiles_in(text), *numbers]))


@each_language
def test_no_entry_is_missing_stale_or_left_over(language):
    """`triominos refresh PAGE` lists what is to be translated."""
    files = po_file("any", language).parent.glob("*.po")
    assert {path.stem for path in files} == set(ENGLISH)
    for name, texts in ENGLISH.items():
        assert set(translations(name, language)) == set(texts), name


@each_language
def test_an_entry_keeps_its_numbers_tiles_links_and_marks(language):
    entries = (entry for name in ENGLISH for entry in translations(name, language).items())
    assert [text for english, text in entries if fixed_parts(text) != fixed_parts(english)] == []


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("40", "45"), ("0-1-4", "0-1-5"), ("bridge.ipynb", "turn.ipynb"), ("goliath", "pressman")],
)
def test_a_slip_is_noticed(right, wrong):
    text = 'The 0-1-4 earns <data value="goliath.bridge">40</data> as [a bridge](bridge.ipynb).'
    assert fixed_parts(text.replace(right, wrong)) != fixed_parts(text)
