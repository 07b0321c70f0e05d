import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from triominos.site.cli import main
from triominos.site.folders import BuildError
from triominos.site.notebooks.pages import read_page, run_pages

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


def test_a_translation_gets_the_english_pages_code_and_keeps_its_prose(tmp_path):
    code = new_code_cell('language = "en"\nprint(language)')
    english = write_page(tmp_path / "en" / "page.ipynb", new_markdown_cell("Tile"), code)
    dutch = write_page(
        tmp_path / "nl" / "page.ipynb", new_code_cell("'stale'"), new_markdown_cell("Steen")
    )
    assert main(["refresh", str(english)]) == 0
    prose, copied = read_page(dutch).cells
    assert (prose.source, copied.source) == ("Steen", 'language = "nl"\nprint(language)')
    assert copied.outputs[0].text == "nl\n"
    assert read_page(english).cells[1].outputs[0].text == "en\n"


def test_a_translation_with_another_number_of_text_cells(tmp_path, capsys):
    english = write_page(tmp_path / "en" / "page.ipynb", *map(new_markdown_cell, "ab"))
    dutch = write_page(tmp_path / "nl" / "page.ipynb", *map(new_markdown_cell, "abc"))
    assert f"{dutch} has 3 text cells; the English page has 2" in refusal(english, capsys)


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
