import re
import tomllib
from string import Formatter

import nbformat
import pytest
import yaml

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


def test_the_same_code_links_and_quoted_rules(language):
    def skeleton(path, language):
        cells = nbformat.read(path, 4).cells
        code = [c.source.replace(f'"{language}"', "") for c in cells if c.cell_type == "code"]
        prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        return code, set(re.findall(r"\]\(.*?\)|{{.*?}}|^\(.*\)=", prose, re.MULTILINE))

    for twin, page in zip(notebooks(language), notebooks("en"), strict=True):
        assert skeleton(twin, language) == skeleton(page, "en"), page.name


def test_every_exercise_speaks_it(language):
    for path in EXERCISES.glob("*.toml"):
        stage = tomllib.loads(path.read_text("utf-8"))
        for text in [stage["title"], *(exercise["point"] for exercise in stage["exercise"])]:
            assert text[language] != text["en"]
