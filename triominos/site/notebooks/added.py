"""Makes someone's own notebook fit to be a page of the site."""

import mimetypes
import re
from base64 import b64encode
from pathlib import Path
from urllib.parse import unquote

from nbformat import NotebookNode, v4

from triominos.site.folders import BuildError
from triominos.site.notebooks.pages import read_page

_PICTURE = re.compile(r"(!\[[^\]]*\]\()(?!data:|https?:)([^)\s]+)")
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def page_name(path: Path) -> str:
    """`My lesson.ipynb` becomes `my-lesson.html`."""
    return re.sub(r"\W+", "-", path.stem).strip("-").lower() or "lesson"


def read_added(path: Path) -> NotebookNode:
    """It gets a title if it has none, and carries its pictures inside it."""
    page = read_page(path)
    page.nbformat_minor = v4.nbformat_minor
    page.metadata["kernelspec"] = _KERNEL
    texts = [cell for cell in page.cells if cell.cell_type == "markdown"]
    for cell in texts:
        _embed_pictures(cell, path)
    if not texts or not texts[0].source.lstrip().startswith("# "):
        page.cells.insert(0, v4.new_markdown_cell(f"# {path.stem}"))
    for number, cell in enumerate(page.cells):
        cell.id = f"cell-{number}"
    return page


def _embed_pictures(cell: NotebookNode, notebook: Path) -> None:
    def embedded(picture: re.Match[str]) -> str:
        name = unquote(picture[2])
        if attached := cell.get("attachments", {}).get(name.removeprefix("attachment:")):
            kind, data = next(iter(attached.items()))
        else:
            file, kind = notebook.parent / name, mimetypes.guess_type(name)[0] or ""
            if not (kind.startswith("image/") and file.is_file()):
                raise BuildError(f"{notebook} shows {name}, and there is no such picture.")
            data = b64encode(file.read_bytes()).decode()
        return f"{picture[1]}data:{kind};base64,{''.join(data.split())}"

    cell.source = _PICTURE.sub(embedded, cell.source)
    cell.pop("attachments", None)
