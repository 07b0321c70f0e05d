"""Copies the book's notebooks to where a reader can work on them."""

from pathlib import Path

from triominos.site.build.executed import executed_pages
from triominos.site.build.plain_pages import loose_sheets
from triominos.site.folders import BuildError, read_files, under
from triominos.site.notebooks.forms import to_take_away
from triominos.sources import EXERCISES
from triominos.words import Words, languages


def copy_notebooks(folder: Path) -> None:
    """A language's pages share a folder, as in the site, so that the links between them work."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file, not a folder.")
    files = under("exercises/", read_files(EXERCISES.glob("*.toml"), EXERCISES))
    for language, executed in executed_pages(languages()).items():
        pages = {f"{name}.ipynb": to_take_away(page, language) for name, page in executed.items()}
        files |= under(f"{language}/", pages | loose_sheets(Words(language)))
    for name, content in files.items():
        path = folder / name
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        elif not path.is_file() or path.read_bytes() != content:
            print(f"Kept {path}, which differs from the book's. Move it to get a fresh copy.")
    print(f"The notebooks are in {folder}. Open them with: jupyter lab {folder}")
