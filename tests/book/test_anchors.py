"""Every page and label that was ever published must go on working. Only add to the list."""

import json
import re
from pathlib import Path

import pytest

from triominos.site.build.refresh import label_headings
from triominos.site.folders import folder_of
from triominos.site.notebooks.pages import LABEL, read_page
from triominos.sources import notebooks
from triominos.words import languages

RELEASED = json.loads(Path(__file__).with_name("released-anchors.json").read_text("utf-8"))


def test_every_heading_has_a_label_of_its_own():
    for path in notebooks():
        labelled = read_page(path)
        label_headings(labelled)
        assert labelled == read_page(path), f"run `triominos refresh {path.stem}`"
        labels = [label for cell in labelled.cells for label in LABEL.findall(cell.source)]
        assert len(labels) == len(set(labels)), path.stem


@pytest.mark.parametrize("language", languages())
def test_released_links_still_lead_somewhere(site, language):
    lost = []
    for page, anchors in RELEASED.items():
        html = (site / folder_of(language) / f"{page}.html").read_text("utf-8")
        present = re.findall(r' id="([^"]*)"', html)
        lost += [f"{page}#{anchor}" for anchor in anchors if present.count(anchor) != 1]
    assert lost == []


@pytest.mark.parametrize("language", languages()[1:])
def test_a_page_has_the_same_anchors_in_every_language(site, language):
    def anchors(page):
        html = page.read_text("utf-8")
        return sorted(re.findall(r'<(?:section|dt|p)\b[^>]* id="([^"]*)"[^>]*>(?!\s*<h1)', html))

    for name in (f"{path.stem}.html" for path in notebooks()):
        assert anchors(site / folder_of(language) / name) == anchors(site / name), name
