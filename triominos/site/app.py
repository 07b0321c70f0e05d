"""The files that make boards work in the site: scripts, styles, Pyodide and this package."""

import json
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from triominos.site import npm
from triominos.site.folders import Files, fingerprint, read_files, under
from triominos.sources import PACKAGE
from triominos.widgets import assets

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


def package_zip() -> bytes:
    inside = (p for part in IN_BROWSER for p in (PACKAGE / part).rglob("*") if p.suffix != ".pyc")
    files = read_files([PACKAGE / "__init__.py", *inside], PACKAGE.parent)
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()


def build_app() -> App:
    pyodide = npm.node_modules() / "pyodide"
    version = json.loads((pyodide / "package.json").read_text("utf-8"))["version"]
    package = package_zip()
    build = {
        "pyodide": f"../../_pyodide/{version}/",
        "snapshot": fingerprint(version.encode(), package, npm.bundle("worker.js", {})),
    }
    sheets = read_files(STATIC.glob("*.css"), STATIC)
    files = {
        "page.js": npm.bundle("page.js", build),
        "worker.js": npm.bundle("worker.js", build),
        "qr.js": npm.bundle("qr.js", None),
        "search.js": npm.bundle("search.js", None),
        "book.css": assets.stylesheet().encode() + b"".join(sheets.values()),
        "triominos.zip": package,
    }
    folder = f"_app/{fingerprint(*files.values())}/"
    runtime = read_files((pyodide / name for name in PYODIDE), pyodide)
    return App(folder, under(folder, files) | under(f"_pyodide/{version}/", runtime))
