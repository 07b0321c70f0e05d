"""The pages' text reads in JupyterLab as it does in the site."""

import re

import pytest

from tests.book.claims import cells
from triominos.site.sphinx.plain_markdown import as_myst
from triominos.sources import notebooks
from triominos.views.rules.printables import printables
from triominos.words import Words, languages

# A substitution, directive, role, label, attribute, definition or comment.
MYST = re.compile(r"{{|^(:::|```{)|{\w+}`|\([\w-]+\)=|{[.#][\w-]+}|^: |^%", re.MULTILINE)

each_language = pytest.mark.parametrize("language", languages())


def texts(language):
    for path in notebooks():
        for cell in cells(path.stem, language):
            if cell.cell_type == "markdown":
                yield path.stem, cell.source


@each_language
def test_no_page_has_raw_myst(language):
    assert [(page, text) for page, text in texts(language) if MYST.search(text)] == []


@each_language
def test_every_link_leads_somewhere_in_a_folder_of_the_notebooks(language):
    there = {f"{name}.html" for name in printables(Words(language))}
    for path in notebooks():
        ids = (cell.id for cell in cells(path.stem, language) if f'id="{cell.id}"' in cell.source)
        there |= {path.name, *(f"{path.name}#cell-id={label}" for label in ids)}
    links = {
        (page, link)
        for page, text in texts(language)
        for link in re.findall(r'(?:\]\(|href=")(.*?)[)"]', text)
    }
    assert links
    assert {(page, link) for page, link in links if link not in there} == set()


@pytest.mark.parametrize(
    ("page", "plain", "myst"),
    [
        ("any", '<a id="tie"></a>\n### Tied?', "(tie)=\n### Tied?"),
        ("any", '- <a id="tie"></a>**Share.**', "- (tie)=\n  **Share.**"),
        ("any", "[tied](disputes.ipynb#cell-id=tie)", "[tied](disputes.html#tie){.external}"),
        ("disputes", "[tied](disputes.ipynb#cell-id=tie)", "[tied](#tie){.external}"),
        ("any", "**No.** <mark>rule</mark>", "**No.** [rule]{.book-label}"),
        ("any", "the 0-1-4, not `0,0:0-1-4`", "the [0-1-4]{.tri-unbroken}, not `0,0:0-1-4`"),
        ("any", '<data value="goliath.tiles">56</data>', "[56]{.tri-assumes-tile_set}"),
        ("any", '<span data-assumes="start">Draw</span>', "[Draw]{.tri-assumes-start}"),
        ("any", "**Pressman**\\\nIts sheet.", "Pressman\n: Its sheet."),
        (
            "glossary",
            'Hi\n\n<a id="p"></a>**Pool · Pot**\\\nTiles.\n\n**Rack**\\\nYours.',
            'Hi\n\n:::{glossary}\n:sorted:\n\nPool\nPot\n  <a id="p"></a>Tiles.\n\n'
            "Rack\n  Yours.\n:::",
        ),
    ],
)
def test_what_the_site_makes_of_it(page, plain, myst):
    assert as_myst(plain, page) == myst
    assert not MYST.search(plain)


def test_another_sheets_rule_is_only_its_number_in_the_site():
    assert as_myst('earns <data value="dutch-older.bridge">40</data>.', "any") == "earns 40."
