"""Brings what is stored up to date: pages' labels and outputs, and the translations' entries."""

import re
from pathlib import Path

from docutils.nodes import make_id
from nbformat import NotebookNode

from triominos.site.notebooks.forms import to_store
from triominos.site.notebooks.pages import LABEL, read_page, run_pages
from triominos.site.notebooks.translation import merge, paragraphs, shared_texts
from triominos.sources import notebooks
from triominos.words import languages
from triominos.words.prose import po_file

_UNLABELLED = re.compile(r"(?<!</a>\n)^##+ (.*)", re.MULTILINE)


def label_headings(page: NotebookNode) -> None:
    """A new heading is labelled by its words, and keeps that label when they change."""
    for cell in page.cells:
        if cell.cell_type == "markdown":
            cell.source = _UNLABELLED.sub(
                lambda heading: f'<a id="{make_id(heading[1])}"></a>\n{heading[0]}', cell.source
            )
            # So that JupyterLab can follow a link to `page.ipynb#cell-id=label`.
            if label := LABEL.match(cell.source):
                cell.id = label[1][:64]


def _merge_translations(pages: dict[Path, NotebookNode]) -> None:
    texts = {path.stem: paragraphs(page) for path, page in pages.items()} | shared_texts()
    for language in languages()[1:]:
        for name, english in texts.items():
            for text in merge(english, name, language):
                print(f"To translate in {po_file(name, language)}: {text}")


def refresh(paths: list[Path]) -> None:
    """A page of the book may be given by its name alone. Other notebooks are only run."""
    book = {Path(path.stem): path.resolve() for path in notebooks()}
    pages = {path: read_page(path) for path in (book.get(each, each).resolve() for each in paths)}
    if ours := {path: page for path, page in pages.items() if path in book.values()}:
        for page in ours.values():
            label_headings(page)
        _merge_translations(ours)
    run_pages(pages)
    changed = [path for path, page in pages.items() if path.read_bytes() != to_store(page)]
    for path in changed:
        path.write_bytes(to_store(pages[path]))
    print(f"Pages run: {len(pages)}. Changed: {len(changed)}.")
