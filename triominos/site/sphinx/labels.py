"""Makes a heading's label its only anchor, so that a link is the same in every language."""

from typing import Any

from docutils import nodes
from sphinx.transforms import SphinxTransform


class LabelsAsAnchors(SphinxTransform):
    default_priority = 800  # before Sphinx collects labels, and wants each only once in the book

    def apply(self, **_: Any) -> None:
        page = self.document
        for label in [name for name, is_given in page.nametypes.items() if is_given]:
            labelled = page.ids.get(page.nameids[label] or "")
            if isinstance(labelled, nodes.section | nodes.paragraph):
                labelled["ids"] = [label]
                page.nametypes[label] = False
