"""Builds one language's pages with Jupyter Book."""

import re
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from triominos.site.build.theme_scripts import patched, theme_patches
from triominos.site.folders import (
    BuildError,
    Files,
    cache_folder,
    fingerprint,
    read_files,
    write_folder,
)
from triominos.site.notebooks.pages import page_bytes, read_page, run_pages
from triominos.site.runtime.wheel import wheel_name
from triominos.site.sphinx.start_tags import start_tags
from triominos.sources import BOOK, EXERCISES, PACKAGE, ROOT, notebooks

# What Sphinx writes and no page asks for. Of its static files, only those for code are used.
_LEFT_OUT = re.compile(
    r"\.inv$|^\.|^_sources|^_sphinx_design|^reports/|^searchindex"
    r"|^_static/(?!copy|check-solid|clipboard|pygments|documentation_options)"
)


def _inputs() -> str:
    """A fingerprint of all that pages depend on, other than their own notebooks."""
    code = (p for p in PACKAGE.rglob("*") if p.suffix in (".py", ".toml", ".html"))
    ours = [path for path in code if "node_modules" not in path.parts]
    data = [ROOT / "_config.yml", *EXERCISES.glob("*.toml"), *BOOK.glob("*.json")]
    return fingerprint(*(path.read_bytes() for path in sorted(ours + data)), wheel_name().encode())


def _contents(language: str) -> Path:
    return BOOK / language / "_toc.yml"


def build_edition(language: str, app_folder: str, url: str) -> Files:
    """An edition whose sources have not changed comes from the cache."""
    work = cache_folder() / f"build-{fingerprint(bytes(ROOT))}" / language
    work.mkdir(parents=True, exist_ok=True)
    sources = [path.read_bytes() for path in [*notebooks(language), _contents(language)]]
    inputs = _inputs()
    stamp = fingerprint(inputs.encode(), app_folder.encode(), url.encode(), *sources)
    html, done = work / "html", work / "done"
    with FileLock(work / "lock"):
        if not done.exists() or done.read_text() != stamp:
            done.unlink(missing_ok=True)
            # Sphinx keeps global state, so each language gets a process of its own.
            command = [sys.executable, "-m", __name__, str(work), language, app_folder, url, inputs]
            if subprocess.run(command, cwd=PACKAGE.parent).returncode:
                raise BuildError(f"The {language} edition did not build; see the messages above.")
            done.write_text(stamp)
        built = read_files(html.rglob("*"), html)
        built |= read_files((work / "pages").glob("*.ipynb"), work / "pages")
    built |= patched(built, theme_patches(language))
    return in_use(built, {"search.html", *(f"{path.stem}.html" for path in notebooks(language))})


def in_use(built: Files, pages: set[str]) -> Files:
    """Sphinx never removes the pages and pictures of earlier builds."""
    tags = (tag for page in pages for tag in start_tags(built[page].decode()))
    shown = {tag.attributes.get("src") for tag in tags if tag.name == "img"}
    stale = {name for name in built if name.endswith(".html") or name.startswith("_images/")}
    stale -= pages | shown
    return {
        name: content
        for name, content in built.items()
        if name not in stale and not _LEFT_OUT.search(name)
    }


def _executed(paths: list[Path], cache: Path, inputs: str) -> Files:
    """The notebooks with their outputs. One that has been run as it stands is not run again."""
    names = {path: fingerprint(inputs.encode(), path.read_bytes()) for path in paths}
    known = read_files((cache / name for name in names.values()), cache)
    if pages := {path: read_page(path) for path in paths if names[path] not in known}:
        print(f"  [{cache.parent.name}] Running {len(pages)} of {len(paths)} pages…", flush=True)
        run_pages(pages)
        known |= {names[path]: page_bytes(page) for path, page in pages.items()}
        write_folder(cache, known)
    return {path.name: known[name] for path, name in names.items()}


def _run_sphinx(work: Path, language: str, app_folder: str, url: str, inputs: str) -> bool:
    from jupyter_book.sphinx import build_sphinx
    from sphinx_external_toc.parsing import parse_toc_yaml

    listed = parse_toc_yaml(_contents(language))
    for path in notebooks(language):
        if path.stem not in listed:
            raise BuildError(f"{path} is missing from {_contents(language)}.")
    executed = _executed(notebooks(language), work / "run", inputs)
    print(f"  [{language}] Writing the pages that changed, with their first moves…", flush=True)
    write_folder(work / "pages", executed | {"_toc.yml": _contents(language).read_bytes()})
    failure = build_sphinx(
        work / "pages",
        work / "html",
        noconfig=True,
        path_config=ROOT / "_config.yml",
        confoverrides={
            "language": language,
            "latex_individualpages": False,
            "external_toc_path": str(work / "pages" / "_toc.yml"),
            "triominos_app": app_folder,
            "triominos_url": url,
            "triominos_package": inputs,
        },
        quiet=True,
        warningiserror=True,
    )
    return not failure


if __name__ == "__main__":
    try:
        sys.exit(not _run_sphinx(Path(sys.argv[1]), *sys.argv[2:]))
    except BuildError as error:
        sys.exit(str(error))
