from io import BytesIO

import nbformat
import pytest
from babel.messages.pofile import read_po, write_po
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from triominos.site.cli import main
from triominos.site.folders import BuildError
from triominos.site.notebooks.pages import run_pages
from triominos.site.notebooks.translation import merge, translated
from triominos.words import prose

NO_NOTEBOOKS = {
    "empty": b"",
    "text": b"# A heading",
    "binary": bytes(range(256)),
    "a list": b"[1, 2]",
    "a number": b"4",
    "other JSON": b'{"name": "triominos"}',
    "no cells": b'{"nbformat": 4, "nbformat_minor": 5, "metadata": {}}',
    "odd cells": b'{"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [{}]}',
    "from the future": b'{"nbformat": 9, "cells": []}',
    "nested deeply": b"[" * 100_000,
}


def write_page(path, *cells):
    path.parent.mkdir(exist_ok=True)
    nbformat.write(new_notebook(cells=list(cells)), path)
    return path


def refusal(path, capsys):
    assert main(["refresh", str(path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    return line


@pytest.mark.parametrize("kind", NO_NOTEBOOKS)
def test_a_file_that_is_no_notebook(tmp_path, capsys, kind):
    path = tmp_path / "page.ipynb"
    path.write_bytes(NO_NOTEBOOKS[kind])
    assert refusal(path, capsys) == f"triominos: {path} is not a notebook."
    assert path.read_bytes() == NO_NOTEBOOKS[kind]


@pytest.mark.parametrize("name", ["en", "missing.ipynb", "nl/page.ipynb"])
def test_a_folder_or_a_missing_file(tmp_path, capsys, name):
    write_page(tmp_path / "en" / "page.ipynb")
    assert f"{tmp_path / name} cannot be read: " in refusal(tmp_path / name, capsys)


@pytest.fixture
def dutch(tmp_path, monkeypatch):
    """The PO file of a page named `page`."""
    monkeypatch.setattr(prose, "FOLDER", tmp_path)
    (tmp_path / "nl").mkdir()
    merge(["Tiles", 'A "tile" has\nthree corners.', "95% sure"], "page", "nl")
    path = prose.po_file("page", "nl")
    catalog = read_po(BytesIO(path.read_bytes()))
    for entry, text in zip(list(catalog)[1:], ["Stenen", 'Een "steen"\nis mooi.', ""], strict=True):
        entry.string = text
    with path.open("wb") as file:
        write_po(file, catalog, width=12)  # as an editor saves it: wrapped, with a full header
    return path


def test_a_translation_keeps_marks_and_labels_and_sets_its_language_once(dutch, tmp_path):
    text = '<a id="tiles"></a>\n## Tiles\n\nA "tile" has\nthree corners.\n\n- Tiles\n- 95% sure'
    code = new_code_cell("from triominos.words import Words\nprint(Words().language)")
    english = new_notebook(cells=[new_markdown_cell(text), code])
    page = translated(english, "page", "nl")
    assert page.cells[0].source == (
        '<a id="tiles"></a>\n## Stenen\n\nEen "steen"\nis mooi.\n\n- Stenen\n- 95% sure'
    )
    run_pages({tmp_path / "first": page, tmp_path / "second": english})
    assert [each.cells[-1].outputs[0].text for each in (page, english)] == ["nl\n", "en\n"]


def test_a_reworded_paragraph_keeps_its_old_translation_but_does_not_use_it(dutch):
    reworded = 'A "tile" has\nthree sharp corners.'
    for _ in range(2):
        assert merge(["Tiles", reworded], "page", "nl") == [reworded]
    assert "is mooi" in dutch.read_text("utf-8")
    assert prose.translations("page", "nl") == {"Tiles": "Stenen"}


@pytest.mark.parametrize(
    ("code", "cause"),
    [("from_the_first_page", "NameError"), ("import warnings; warnings.warn('mind')", "mind")],
)
def test_a_cell_that_fails_or_warns_stops_the_run_and_names_its_page(tmp_path, code, cause):
    sources = {"first": "from_the_first_page = 1", "second": code}
    pages = {tmp_path / name: new_notebook(cells=[new_code_cell(c)]) for name, c in sources.items()}
    with pytest.raises(BuildError, match=cause) as refused:
        run_pages(pages)
    assert str(refused.value).startswith(str(tmp_path / "second"))


def test_the_kernel_gets_to_clear_up_after_a_page(tmp_path):
    code = "import atexit, pathlib; atexit.register(pathlib.Path('cleared').touch)"
    run_pages({tmp_path / "page": new_notebook(cells=[new_code_cell(code)])})
    assert [path.name for path in tmp_path.iterdir()] == ["cleared"]
