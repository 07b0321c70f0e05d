"""Keeps links to a heading working after it has been reworded or merged into another."""

import json
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.logging import getLogger

from triominos.sources import BOOK

# By language and page, each old anchor and the present one; "" is the top of the page.
MOVED = BOOK / "moved.json"


def _keep_old_anchors(app: Sphinx, page: nodes.document, name: str) -> None:
    moved = json.loads(MOVED.read_text("utf-8")).get(app.config.language, {}).get(name, {})
    sections = list(page.findall(nodes.section))
    present = {anchor: section for section in sections for anchor in section["ids"]}
    for old, new in moved.items():
        if section := present.get(new) if new else sections[0]:
            section["ids"].append(old)
        else:
            getLogger(__name__).warning(f"{MOVED} sends {name}#{old} to #{new}, which is gone.")


def setup(app: Sphinx) -> dict[str, Any]:
    app.connect("doctree-resolved", _keep_old_anchors, priority=910)  # after folds.py
    return {"parallel_read_safe": True}
