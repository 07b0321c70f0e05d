"""The book's notebooks in one language, with their outputs."""

from pathlib import Path

from filelock import FileLock

from triominos.site.folders import (
    Files,
    cache_folder,
    files_in,
    fingerprint,
    read_files,
    write_folder,
)
from triominos.site.notebooks.pages import page_bytes, read_page, run_pages
from triominos.site.notebooks.translation import translated
from triominos.site.runtime.wheel import wheel_name
from triominos.sources import BOOK, EXERCISES, PACKAGE, ROOT, notebooks
from triominos.words.prose import COURSE


def package_stamp() -> str:
    """A fingerprint of all that pages depend on, other than their own text and code."""
    code = [
        path
        for path in files_in(PACKAGE)
        if path.suffix in (".py", ".toml", ".html") or path.stem == COURSE
    ]
    data = [ROOT / "_config.yml", *EXERCISES.glob("*.toml"), *BOOK.glob("*.json")]
    return fingerprint(*(path.read_bytes() for path in sorted(code + data)), wheel_name().encode())


def work_folder(language: str) -> Path:
    folder = cache_folder() / f"build-{fingerprint(bytes(ROOT))}" / language
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def executed_pages(language: str) -> Files:
    """A page that has been run as it stands is not run again."""
    cache, stamp = work_folder(language) / "run", package_stamp().encode()
    pages = {path: translated(read_page(path), path.stem, language) for path in notebooks()}
    names = {path: fingerprint(stamp, page_bytes(page)) for path, page in pages.items()}
    with FileLock(cache.with_suffix(".lock")):
        known = read_files((cache / name for name in names.values()), cache)
        if due := {path: page for path, page in pages.items() if names[path] not in known}:
            print(f"  [{language}] Running {len(due)} of {len(pages)} pages…", flush=True)
            run_pages(due)
            known |= {names[path]: page_bytes(page) for path, page in due.items()}
            write_folder(cache, known)
    return {path.name: known[name] for path, name in names.items()}
