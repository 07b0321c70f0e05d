"""Runs notebooks and stores their outputs, which nbval then holds them to."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from tqdm import tqdm

from triominos.site.kernels import keep_kernels_apart

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def refresh_page(path: Path) -> None:
    keep_kernels_apart()
    notebook = nbformat.read(path, as_version=4)  # type: ignore[no-untyped-call]
    where = {"metadata": {"path": str(path.parent)}}
    NotebookClient(
        notebook, resources=where, record_timing=False, store_widget_state=False
    ).execute()
    # These change at every run, and would only clutter the history.
    notebook.metadata.pop("widgets", None)
    notebook.metadata["language_info"] = {"name": "python", "pygments_lexer": "ipython3"}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)
    nbformat.write(notebook, path)  # type: ignore[no-untyped-call]


def refresh(pages: list[Path]) -> None:
    with ProcessPoolExecutor() as pool:
        list(tqdm(pool.map(refresh_page, pages), total=len(pages), unit="page"))
