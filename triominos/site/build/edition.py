"""Builds one language's pages with Jupyter Book."""

import re
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from triominos.site.build.executed import executed_pages, package_stamp, work_folder
from triominos.site.build.theme_scripts import patched, theme_patches
from triominos.site.folders import (
    BuildError,
    Files,
    fingerprint,
    read_files,
    write_folder,
)
from triominos.site.sphinx.start_tags import start_tags
from triominos.sources import CONTENTS, PACKAGE, ROOT, notebooks
from triominos.words.prose import MENU, po_file

# What Sphinx writes and no page asks for. Of its static files, only those for code are used.
_LEFT_OUT = re.compile(
    r"\.inv$|^\.|^_sources|^_sphinx_design|^reports/|^searchindex"
    r"|^_static/(?!copy|check-solid|clipboard|pygments|documentation_options)"
)


def build_edition(language: str, app_folder: str, url: str) -> Files:
    """An edition whose sources have not changed comes from the cache."""
    work, inputs = work_folder(language), package_stamp()
    translation = [po_file(name, language) for name in (MENU, *(p.stem for p in notebooks()))]
    sources = [
        path.read_bytes() for path in [*notebooks(), CONTENTS, *translation] if path.exists()
    ]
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
    return in_use(built, {"search.html", *(f"{path.stem}.html" for path in notebooks())})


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


def _run_sphinx(work: Path, language: str, app_folder: str, url: str, inputs: str) -> bool:
    from jupyter_book.sphinx import build_sphinx
    from sphinx_external_toc.parsing import parse_toc_yaml

    listed = parse_toc_yaml(CONTENTS)
    for path in notebooks():
        if path.stem not in listed:
            raise BuildError(f"{path} is missing from {CONTENTS}.")
    executed = executed_pages(language)
    print(f"  [{language}] Writing the pages that changed, with their first moves…", flush=True)
    write_folder(work / "pages", executed | {"_toc.yml": CONTENTS.read_bytes()})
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
