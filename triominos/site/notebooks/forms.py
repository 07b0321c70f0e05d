"""The three forms of a page that has been run: in the repository, in the site and to take away."""

from copy import deepcopy

from nbformat import NotebookNode, v4

from triominos.site.notebooks.pages import code_cells, page_bytes
from triominos.site.runtime.wheel import wheel_name
from triominos.views.still import VIEW
from triominos.words import Words


def _with_views(page: NotebookNode) -> list[NotebookNode]:
    outputs = (output for cell in code_cells(page) for output in cell.outputs)
    return [output for output in outputs if VIEW in output.get("metadata", {})]


def to_store(page: NotebookNode) -> bytes:
    """With still pictures only: a view's markup changes far more often than what it shows."""
    page = deepcopy(page)
    for output in _with_views(page):
        del output.metadata[VIEW]
    return page_bytes(page)


def for_site(page: NotebookNode) -> bytes:
    page = deepcopy(page)
    for output in _with_views(page):
        output.data["text/html"] = output.metadata.pop(VIEW)
    return page_bytes(page)


def to_take_away(page: NotebookNode, language: str) -> bytes:
    """With its code in sight, and a line that says how to run it."""
    page = deepcopy(page)
    for output in _with_views(page):
        del output.metadata[VIEW]
    for cell in code_cells(page):
        cell.metadata.pop("jupyter", None)
    if code_cells(page):
        how = Words(language)("code.install", wheel=wheel_name())
        page.cells.insert(0, v4.new_markdown_cell(how, id="how-to-install"))
    return page_bytes(page)
