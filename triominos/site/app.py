"""The files that make boards work in the site: scripts, styles, Pyodide and this package."""

import json
from pathlib import Path
from typing import NamedTuple

from triominos.site import npm
from triominos.site.folders import Files, files_in, fingerprint, read_files, under, zipped
from triominos.sources import BOOK, EXERCISES, PACKAGE, ROOT
from triominos.widgets import assets
from triominos.words import catalogue, languages

STATIC = Path(__file__).with_name("static")
PYODIDE = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
IN_BROWSER = ("words", "engine", "documents", "teaching", "views", "activities")


class App(NamedTuple):
    """Folders are named after their contents, so two editions' files can never be mixed."""

    folder: str
    files: Files


def _in_browser() -> list[Path]:
    parts = (path for part in IN_BROWSER for path in files_in(PACKAGE / part))
    return [PACKAGE / "__init__.py", *parts]


def package_zip() -> bytes:
    return zipped(read_files(_in_browser(), PACKAGE.parent))


def notebook_zip() -> bytes:
    """What a page's cells need on top of that, fetched only by a reader who runs one."""
    site = PACKAGE / "site"
    modules = {p for p in files_in(PACKAGE) if p.suffix == ".py" and site not in p.parents}
    modules |= {site / "__init__.py", *files_in(site / "in_browser")}
    files = read_files(modules - set(_in_browser()), PACKAGE.parent)
    files["triominos/widgets/toolkit.py"] = b"from triominos.site.in_browser.toolkit import *"
    data = read_files([*EXERCISES.glob("*.toml"), *BOOK.glob("*.json")], ROOT)
    return zipped(files | under("triominos/_sources/", data))


def _cell_words(language: str) -> dict[str, str]:
    return {
        key.rpartition(".")[2]: text
        for key, text in catalogue(language).items()
        if key.startswith(("code.cell.", "shell.storage_"))
    }


def build_app() -> App:
    pyodide = npm.node_modules() / "pyodide"
    version = json.loads((pyodide / "package.json").read_text("utf-8"))["version"]
    package = package_zip()
    build = {
        "pyodide": f"../../_pyodide/{version}/",
        "snapshot": fingerprint(version.encode(), package, npm.bundle("worker.js", {})),
    }
    words = {language: _cell_words(language) for language in languages()}
    sheets = read_files(STATIC.glob("*.css"), STATIC)
    files = {
        "page.js": npm.bundle("page.js", build),
        "worker.js": npm.bundle("worker.js", build),
        "qr.js": npm.bundle("qr.js", None),
        "presenter.js": npm.bundle("presenter.js", None),
        "search.js": npm.bundle("search.js", None),
        "code-cells.js": npm.bundle("code-cells.js", {"words": words}),
        "code-editor.js": npm.bundle("code-editor.js", None),
        "code-worker.js": npm.bundle("code-worker.js", build),
        "book.css": assets.stylesheet().encode() + b"".join(sheets.values()),
        "triominos.zip": package,
        "notebook.zip": notebook_zip(),
    }
    folder = f"_app/{fingerprint(*files.values())}/"
    runtime = read_files((pyodide / name for name in PYODIDE), pyodide)
    return App(folder, under(folder, files) | under(f"_pyodide/{version}/", runtime))
