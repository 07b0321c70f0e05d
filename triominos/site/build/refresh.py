"""Brings stored notebooks up to date: a translation's code, and every page's outputs."""

from pathlib import Path

from nbformat import NotebookNode

from triominos.site.folders import BuildError
from triominos.site.notebooks.pages import page_bytes, read_page, run_pages
from triominos.site.sphinx.plain_markdown import LABEL
from triominos.words import DEFAULT_LANGUAGE, languages


def _twin(path: Path, language: str) -> Path:
    return path.parent.with_name(language) / path.name


def translation(path: Path) -> NotebookNode:
    """The English page's code and order of cells, with this page's prose."""
    page = read_page(_twin(path, DEFAULT_LANGUAGE))
    texts = [cell for cell in page.cells if cell.cell_type != "code"]
    prose = [cell.source for cell in read_page(path).cells if cell.cell_type != "code"]
    if len(prose) != len(texts):
        raise BuildError(f"{path} has {len(prose)} text cells; the English page has {len(texts)}.")
    for cell in page.cells:
        if cell.cell_type == "code":
            cell.source = cell.source.replace(f'"{DEFAULT_LANGUAGE}"', f'"{path.parent.name}"')
        else:
            cell.source = prose.pop(0)
    return page


def _with_twins(path: Path) -> dict[Path, NotebookNode]:
    page = read_page(path)
    original = _twin(path, DEFAULT_LANGUAGE) if path.parent.name in languages() else None
    if not original or not original.exists():
        return {path: page}
    twins = [_twin(path, language) for language in languages()[1:]]
    return {original: read_page(original)} | {t: translation(t) for t in twins if t.exists()}


def _name_labelled_cells(page: NotebookNode) -> None:
    """So that JupyterLab can follow a link to `page.ipynb#cell-id=label`."""
    for cell in page.cells:
        if label := LABEL.match(cell.source):
            cell.id = label[1]


def refresh(paths: list[Path]) -> None:
    """A page of the book is refreshed in all its languages."""
    pages = {twin: page for path in paths for twin, page in _with_twins(path.resolve()).items()}
    for page in pages.values():
        _name_labelled_cells(page)
    run_pages(pages)
    changed = [path for path, page in pages.items() if path.read_bytes() != page_bytes(page)]
    for path in changed:
        path.write_bytes(page_bytes(pages[path]))
    print(f"Pages run: {len(pages)}. Changed: {len(changed)}.")
