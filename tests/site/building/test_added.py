"""Someone's own notebooks, as pages of the book. `test_package.py` builds one."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from triominos.site.build import whole_site
from triominos.site.cli import main
from triominos.site.notebooks.added import read_added


def saved(path, *cells):
    nbformat.write(new_notebook(cells=list(cells)), path)
    return path


@pytest.mark.parametrize(
    ("name", "cell", "cause"),
    [
        ("mine", new_code_cell("1 / 0"), "ZeroDivisionError: division by zero"),
        ("mine", new_markdown_cell("![Our table](table.png)"), "no such picture"),
        ("Bridge", new_markdown_cell("# Ours"), "already has a page named bridge"),
        ("mine", None, "cannot be read"),
    ],
)
def test_a_bad_notebook_gets_its_name_and_the_cause(
    tmp_path, capsys, monkeypatch, name, cell, cause
):
    monkeypatch.setattr(whole_site, "build_app", lambda: None)
    path = tmp_path / f"{name}.ipynb"
    if cell:
        saved(path, cell)
    assert main(["build", str(tmp_path / "site"), "--add", str(path)]) == 1
    said = capsys.readouterr().err
    assert said.startswith(f"triominos: {path}") and cause in said
    assert not (tmp_path / "site").exists()


def test_it_gets_a_title_and_carries_its_pictures(tmp_path):
    (tmp_path / "our table.png").write_bytes(b"abc")
    text = new_markdown_cell("![a](our%20table.png) ![b](attachment:b.png)")
    text["attachments"] = {"b.png": {"image/png": "ZGVm"}}
    title, text = read_added(saved(tmp_path / "Class 4.ipynb", text)).cells
    assert title.source == "# Class 4"
    assert text.source == "![a](data:image/png;base64,YWJj) ![b](data:image/png;base64,ZGVm)"
