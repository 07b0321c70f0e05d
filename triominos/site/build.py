"""Puts the whole site together."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from triominos.site.app import STATIC, build_app
from triominos.site.edition import build_edition
from triominos.site.extension import folder_of
from triominos.site.folders import BuildError, under, write_folder
from triominos.words import languages


def build(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file, not a folder.")
    print("Bundling the boards' runtime…", flush=True)
    app = build_app()
    files = app.files | {"favicon.svg": (STATIC / "favicon.svg").read_bytes()}
    print("Running the pages…", flush=True)
    with ThreadPoolExecutor() as pool:
        editions = pool.map(lambda language: build_edition(language, app.folder), languages())
        for language, pages in zip(languages(), editions, strict=True):
            files |= under(folder_of(language), pages)
    write_folder(folder, files)
    print(f"Built {folder / 'index.html'}", flush=True)
