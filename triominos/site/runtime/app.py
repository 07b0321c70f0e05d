"""The files that make boards work in the site: scripts, styles, Pyodide and this package."""

import json
from typing import NamedTuple

from triominos.site.folders import Files, fingerprint, read_files, under
from triominos.site.runtime import npm
from triominos.site.runtime.fonts import font_files
from triominos.site.runtime.packing import messages_file, notebook_zip, packed_python, packed_wasm
from triominos.widgets import assets
from triominos.words import catalogue, languages

# After the boards' own, in this order.
PAGE_STYLES = (
    *("page/fonts.css", "page/book.css", "code/code.css", "page/frame.css", "page/front-page.css"),
    *("present/present.css", "page/printables.css", "search/search.css"),
)
PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "python_stdlib.zip")


class App(NamedTuple):
    """Folders are named after their contents, so two editions' files can never be mixed."""

    folder: str
    files: Files


def _cell_words(language: str) -> dict[str, str]:
    return {
        key.rpartition(".")[2]: text
        for key, text in catalogue(language).items()
        if key.startswith(("code.cell.", "shell.storage_"))
    }


def build_app() -> App:
    pyodide = npm.node_modules() / "pyodide"
    version = json.loads((pyodide / "package.json").read_text("utf-8"))["version"]
    runtime = read_files((pyodide / name for name in PYODIDE), pyodide)
    wasm, python = packed_wasm(), packed_python()
    build = {
        "pyodide": f"../../_pyodide/{version}/",
        "about": json.loads((pyodide / "pyodide-lock.json").read_text("utf-8"))["info"],
        "sizes": {name: len(content) for name, content in (wasm | python).items()},
        "snapshot": fingerprint(
            version.encode(), *python.values(), npm.bundle("runtime/worker.js", {})
        ),
    }
    words = {language: _cell_words(language) for language in languages()}
    files = {
        "page.js": npm.bundle("page/page.js", build),
        "worker.js": npm.bundle("runtime/worker.js", build),
        "qr.js": npm.bundle("present/qr.js", None),
        "presenter.js": npm.bundle("present/presenter.js", None),
        "search.js": npm.bundle("search/search.js", None),
        "code-cells.js": npm.bundle("code/cells.js", {"words": words}),
        "code-editor.js": npm.bundle("code/editor.js", None),
        "code-worker.js": npm.bundle("code/worker.js", build),
        "book.css": assets.stylesheet(*PAGE_STYLES).encode(),
        "notebook.zip": notebook_zip(),
        **dict(map(messages_file, languages())),
        **font_files(),
        **python,
    }
    folder = f"_app/{fingerprint(*files.values())}/"
    return App(folder, under(folder, files) | under(f"_pyodide/{version}/", runtime | wasm))
