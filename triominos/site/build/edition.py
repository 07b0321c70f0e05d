"""Builds each language's pages with Jupyter Book."""

import re
import subprocess
import sys
from collections.abc import Mapping

import yaml
from filelock import FileLock

from triominos.site.build.executed import Pages, package_stamp, work_folder
from triominos.site.folders import BuildError, Files, fingerprint, read_files, write_folder
from triominos.site.notebooks.forms import for_site
from triominos.sources import CONTENTS, PACKAGE, notebooks
from triominos.words import Words
from triominos.words.prose import MENU, translations

# What Sphinx writes and no page asks for.
_LEFT_OUT = re.compile(
    r"\.inv$|^\.|^_sources|^_sphinx_design|^reports/|^searchindex|^_static/(?!pygments)"
)
_IMAGE = re.compile(rb'src="(_images/[^"]+)"')


def _contents(pages: Pages, language: str) -> bytes:
    """The table of contents in this language, with any added pages at its end."""
    text = CONTENTS.read_text("utf-8")
    contents, captions = yaml.safe_load(text), translations(MENU, language)
    listed = {contents["root"], *re.findall(r"file: (\S+)", text)}
    for path in notebooks():
        if path.stem not in listed:
            raise BuildError(f"{path} is missing from {CONTENTS}.")
    for part in contents["parts"]:
        if "caption" in part:
            part["caption"] = captions.get(part["caption"], part["caption"])
    if added := [{"file": name} for name in pages if name not in listed]:
        contents["parts"].append({"caption": Words(language)("site.added"), "chapters": added})
    return yaml.safe_dump(contents).encode()


def build_editions(editions: Mapping[str, Pages], app_folder: str, url: str) -> dict[str, Files]:
    """An edition whose sources have not changed comes from the cache."""
    work, settings = work_folder(), [app_folder, url, package_stamp()]
    with FileLock(work / "lock"):
        due = {}
        for language, pages in editions.items():
            sources = {f"{name}.ipynb": for_site(page) for name, page in pages.items()}
            sources["_toc.yml"] = _contents(pages, language)
            stamp = fingerprint(repr(settings).encode(), *sources.values())
            done = work / language / "done"
            if not done.exists() or done.read_text() != stamp:
                done.unlink(missing_ok=True)
                write_folder(work / language / "pages", sources)
                due[language] = stamp
        if due:
            print("Writing the pages that changed, with their first moves…", flush=True)
            command = [sys.executable, "-m", "triominos.site.build.run_sphinx", str(work)]
            if subprocess.run([*command, *settings, *due], cwd=PACKAGE.parent).returncode:
                raise BuildError("The pages did not build; see the messages above.")
        for language, stamp in due.items():
            (work / language / "done").write_text(stamp)
        built = {}
        for language, pages in editions.items():
            html, names = work / language / "html", {f"{name}.html" for name in ("search", *pages)}
            built[language] = in_use(read_files(html.rglob("*"), html), names)
    return built


def in_use(built: Files, pages: set[str]) -> Files:
    """Sphinx never removes the pages and pictures of earlier builds."""
    shown = {image.decode() for page in pages for image in _IMAGE.findall(built[page])}
    stale = {name for name in built if name.endswith(".html") or name.startswith("_images/")}
    stale -= pages | shown
    return {
        name: content
        for name, content in built.items()
        if name not in stale and not _LEFT_OUT.search(name)
    }
