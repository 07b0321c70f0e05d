"""Puts the whole site together."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from triominos.site import offline
from triominos.site.app import STATIC, build_app
from triominos.site.edition import build_edition
from triominos.site.folders import BuildError, folder_of, under, way_to_top, write_folder
from triominos.site.plain_pages import not_found_page, print_pages
from triominos.words import Words, languages


def build(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file, not a folder.")
    print("Bundling the boards' runtime…", flush=True)
    app = build_app()
    files = app.files | offline.icons() | {"favicon.svg": (STATIC / "favicon.svg").read_bytes()}
    print("Running the pages…", flush=True)
    with ThreadPoolExecutor() as pool:
        editions = pool.map(lambda language: build_edition(language, app.folder), languages())
        for language, pages in zip(languages(), editions, strict=True):
            root, words = way_to_top(language), Words(language)
            pages |= print_pages(root, app.folder, words)
            pages["manifest.webmanifest"] = offline.manifest(root, words)
            files |= under(folder_of(language), pages)
    files["service-worker.js"] = offline.service_worker(files)
    # Without .nojekyll, GitHub Pages leaves out folders whose names start with an underscore.
    files |= {"404.html": not_found_page(), ".nojekyll": b""}
    write_folder(folder, files)
    print(f"Built {folder / 'index.html'}", flush=True)
