"""Puts the whole site together."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from triominos.site.build import offline
from triominos.site.build.edition import build_editions
from triominos.site.build.executed import executed_pages
from triominos.site.build.plain_pages import not_found_page, plain_pages
from triominos.site.folders import (
    BuildError,
    check_free,
    folder_of,
    under,
    way_to_top,
    write_folder,
)
from triominos.site.notebooks.added import page_name
from triominos.site.notebooks.forms import to_take_away
from triominos.site.runtime.app import build_app
from triominos.site.runtime.packing import messages_file
from triominos.site.runtime.wheel import wheel, wheel_name
from triominos.site.theme import preview
from triominos.site.theme.alternates import SITEMAP, sitemap
from triominos.site.theme.icons import ICON_SIZES, icons
from triominos.sources import notebooks
from triominos.views.rules.printables import printables
from triominos.words import Words, languages


@cache
def _print_page_names() -> list[str]:
    return list(printables(Words()))


def _page_names(added: Sequence[Path]) -> list[str]:
    """An edition is one flat folder, so no two of its pages can share a name."""
    names = ["search", "licences", *_print_page_names()]
    for path in (*notebooks(), *added):
        if (name := page_name(path)) in (*names, "404"):
            raise BuildError(f"{path}: the site already has a page named {name}. Rename it.")
        names.append(name)
    return names


def claimed_names(added: Sequence[Path] = ()) -> list[str]:
    """The files and folders that a build will write, known without building."""
    names = ["_app/", "_pyodide/", "service-worker.js", "404.html", ".nojekyll", "favicon.svg"]
    names += (f"icon-{size}.png" for size in ICON_SIZES)
    names += (wheel_name(), preview.PICTURE, SITEMAP)
    for language in languages():
        pages = (f"{name}.html" for name in _page_names(added))
        edition = ["_images/", "_static/", "search.json", "rule-notes.json", "manifest.webmanifest"]
        edition += pages
        edition += (f"{page_name(path)}.ipynb" for path in (*notebooks(), *added))
        names += (folder_of(language) + name for name in edition)
    return names


def build(folder: Path, url: str = "", added: Sequence[Path] = ()) -> None:
    """`url` is where the site will be published, with its last slash. `added` are notebooks."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file, not a folder.")
    check_free(folder, claimed_names(added))
    print("Bundling the boards' runtime…", flush=True)
    with ThreadPoolExecutor() as pool:
        bundling = pool.submit(build_app)
        executed = executed_pages(languages(), added)
    app = bundling.result()
    shared = app.files | icons()
    files, to_save = dict(shared), {}
    for language, pages in build_editions(executed, app.folder, url).items():
        root, words = way_to_top(language), Words(language)
        for name, page in executed[language].items():
            pages[f"{name}.ipynb"] = to_take_away(page, language)
        pages |= plain_pages(app.folder, url, words)
        pages["manifest.webmanifest"] = offline.manifest(root, words)
        pages = under(folder_of(language), pages)
        pages |= {n: offline.stamped(it) for n, it in pages.items() if n.endswith(".html")}
        to_save[language] = {n: it for n, it in pages.items() if not n.endswith(".ipynb")}
        messages = app.folder + messages_file(language)[0]
        to_save[language][messages] = shared.pop(messages)
        files |= pages
    files |= {"service-worker.js": offline.service_worker(shared, to_save), wheel_name(): wheel()}
    files[preview.PICTURE] = preview.preview_png()
    if url:
        files[SITEMAP] = sitemap((name for name in files if name.endswith(".html")), url)
    # Without .nojekyll, GitHub Pages leaves out folders whose names start with an underscore.
    files |= {"404.html": not_found_page(), ".nojekyll": b""}
    write_folder(folder, files)
    print(f"Built {folder / 'index.html'}", flush=True)
