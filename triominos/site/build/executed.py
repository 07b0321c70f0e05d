"""The book's notebooks in each language, with their outputs."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from filelock import FileLock
from nbformat import NotebookNode, v4

from triominos.site.folders import cache_folder, files_in, fingerprint, write_folder
from triominos.site.notebooks.added import page_name, read_added
from triominos.site.notebooks.pages import Kernel, code_cells, page_bytes, read_page
from triominos.site.notebooks.translation import translated
from triominos.site.runtime.wheel import wheel_name
from triominos.sources import BOOK, EXERCISES, PACKAGE, ROOT, notebooks
from triominos.words.prose import COURSE

# One language's notebooks, by page name.
Pages = dict[str, NotebookNode]


def package_stamp() -> str:
    """A fingerprint of all that pages depend on, other than their own text and code."""
    code = [
        path
        for path in files_in(PACKAGE)
        if path.suffix in (".py", ".toml", ".html") or path.stem in (COURSE, "drawing")
    ]
    data = [ROOT / "_config.yml", *EXERCISES.glob("*.toml"), *BOOK.glob("*.json")]
    return fingerprint(*(path.read_bytes() for path in sorted(code + data)), wheel_name().encode())


def work_folder() -> Path:
    folder = cache_folder() / f"build-{fingerprint(bytes(ROOT))}"
    folder.mkdir(exist_ok=True)
    return folder


def executed_pages(languages: Iterable[str], added: Sequence[Path] = ()) -> dict[str, Pages]:
    """Added pages are always run, because they may read files of their own."""
    theirs = {path: read_added(path) for path in added}
    ours = {path: read_page(path) for path in notebooks()}
    editions: dict[str, Pages] = {}
    with FileLock(work_folder() / "run.lock"), Kernel() as kernel:
        for language in languages:
            pages = editions[language] = {}
            for path, page in theirs.items():
                pages[page_name(path)] = translated(page, page_name(path), language)
                kernel.run(path, pages[page_name(path)])
            book = {path: translated(page, path.stem, language) for path, page in ours.items()}
            _run_changed(book, language, kernel)
            pages |= {path.stem: page for path, page in book.items()}
    return editions


def _run_changed(pages: dict[Path, NotebookNode], language: str, kernel: Kernel) -> None:
    """A page whose code has been run as it stands gets the outputs of that run."""
    cache, stamp = work_folder() / language / "run", package_stamp()
    names = {
        path: fingerprint(repr([stamp, *(cell.source for cell in code_cells(page))]).encode())
        for path, page in pages.items()
    }
    if due := [path for path in pages if not (cache / names[path]).exists()]:
        print(f"  [{language}] Running {len(due)} of {len(pages)} pages…", flush=True)
    runs = {}
    for path, page in pages.items():
        if path in due:
            kernel.run(path, page)
            runs[names[path]] = page_bytes(page)
            continue
        runs[names[path]] = (cache / names[path]).read_bytes()
        earlier = v4.reads(runs[names[path]].decode())
        for cell, run in zip(code_cells(page), code_cells(earlier), strict=True):
            cell.update(outputs=run.outputs, execution_count=run.execution_count)
    write_folder(cache, runs)
