"""Every page and anchor that was ever published must go on working. Only add to the list."""

import json
import re
from pathlib import Path

import pytest

from triominos.site.folders import folder_of

RELEASED = json.loads(Path(__file__).with_name("released-anchors.json").read_text("utf-8"))


@pytest.mark.parametrize("language", RELEASED)
def test_released_links_still_lead_somewhere(site, language):
    lost = []
    for page, anchors in RELEASED[language].items():
        html = (site / folder_of(language) / f"{page}.html").read_text("utf-8")
        present = re.findall(r' id="([^"]*)"', html)
        lost += [f"{page}#{anchor}" for anchor in anchors if present.count(anchor) != 1]
    assert lost == []
