import re
import tomllib
from string import Formatter

import pytest
import yaml

from triominos.site.build.refresh import translation
from triominos.site.notebooks.pages import read_page
from triominos.sources import BOOK, EXERCISES, notebooks
from triominos.words import catalogue, languages

pytestmark = pytest.mark.parametrize("language", languages()[1:])


def test_the_same_messages_with_the_same_facts(language):
    def facts(language):
        messages = catalogue(language).items()
        return {key: {f for _, f, _, _ in Formatter().parse(text) if f} for key, text in messages}

    assert facts(language) == facts("en")


def test_the_same_pages_in_the_same_order(language):
    def contents(language):
        toc = yaml.safe_load((BOOK / language / "_toc.yml").read_text("utf-8"))
        return [part["chapters"] for part in toc["parts"]]

    assert [page.name for page in notebooks(language)] == [page.name for page in notebooks("en")]
    assert contents(language) == contents("en")


def test_the_code_is_the_english_pages(language):
    """If not, run `make refresh`."""
    for path in notebooks(language):
        stored, wanted = read_page(path).cells, translation(path).cells
        assert [cell.source for cell in stored] == [cell.source for cell in wanted], path.name


def test_the_same_links_and_quoted_rules(language):
    def skeleton(path):
        cells = read_page(path).cells
        prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        return set(re.findall(r"\]\(.*?\)|<data .*?>|<a .*?>", prose))

    for twin, page in zip(notebooks(language), notebooks("en"), strict=True):
        assert skeleton(twin) == skeleton(page), page.name


def test_every_exercise_speaks_it(language):
    for path in EXERCISES.glob("*.toml"):
        stage = tomllib.loads(path.read_text("utf-8"))
        for text in [stage["title"], *(exercise["point"] for exercise in stage["exercise"])]:
            assert text[language] != text["en"]
