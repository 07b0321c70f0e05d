"""Runs Jupyter Book. Sphinx keeps global state, so each language gets a process of its own."""

import gc
import multiprocessing
import sys
from importlib import import_module
from pathlib import Path

from jupyter_book.sphinx import build_sphinx
from sphinx.application import builtin_extensions

from triominos.activities.core.host import load_everything
from triominos.sources import ROOT

# A build makes millions of objects and hardly any garbage, so looking for it can be rare.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def _build(work: Path, app_folder: str, url: str, package: str, language: str) -> None:
    pages = work / language / "pages"
    failure = build_sphinx(
        pages,
        work / language / "html",
        noconfig=True,
        path_config=ROOT / "_config.yml",
        confoverrides={
            "language": language,
            "latex_individualpages": False,
            "external_toc_path": str(pages / "_toc.yml"),
            "triominos_app": app_folder,
            "triominos_url": url,
            "triominos_package": package,
        },
        quiet=True,
        warningiserror=True,
    )
    sys.exit(bool(failure))


def main(work: str, app_folder: str, url: str, package: str, *languages: str) -> bool:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Forked processes share what has been imported, which takes seconds.
    for module in (*builtin_extensions, "myst_nb.sphinx_ext", "triominos.site.sphinx.extension"):
        import_module(module)
    load_everything()
    gc.freeze()
    start = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    builds = [
        start.Process(target=_build, args=(Path(work), app_folder, url, package, language))  # type: ignore[attr-defined]
        for language in languages
    ]
    for build in builds:
        build.start()
    for build in builds:
        build.join()
    return not any(build.exitcode for build in builds)


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))
