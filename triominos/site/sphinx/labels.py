"""Makes a label the only anchor of what it labels, so that a link is the same in every language."""

from typing import Any

from docutils import nodes
from sphinx.transforms import SphinxTransform

from triominos.site.notebooks.pages import LABEL


class LabelsAsAnchors(SphinxTransform):
    default_priority = 800  # before Sphinx collects labels, and wants each only once in the book

    def apply(self, **_: Any) -> None:
        page = self.document
        for label in [name for name, is_given in page.nametypes.items() if is_given]:
            labelled = page.ids.get(page.nameids[label] or "")
            if isinstance(labelled, nodes.section | nodes.paragraph):
                labelled["ids"] = [label]
                page.nametypes[label] = False
        for entry in page.findall(nodes.definition_list_item):
            _label_entry(entry)


def _label_entry(entry: nodes.definition_list_item) -> None:
    """A glossary entry's label arrives as HTML, because MyST would put it in lower case."""
    tags = list(entry.findall(nodes.raw))[:2]
    if label := LABEL.fullmatch("".join(tag.astext() for tag in tags)):
        for tag in tags:
            tag.parent.remove(tag)
        for index, term in enumerate(entry.findall(nodes.term)):
            term["ids"] = [] if index else [label[1]]
