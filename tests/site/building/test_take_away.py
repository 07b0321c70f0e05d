"""The notebooks and the wheel, away from the checkout."""

import json
import re
import shutil
import subprocess
import sys

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbclient import NotebookClient

from tests.support.known import ROOT
from triominos.site.cli import main
from triominos.site.folders import folder_of
from triominos.site.notebooks.pages import WIDGET_VIEW, code_cells, read_page
from triominos.site.notebooks.translation import translated
from triominos.site.runtime.wheel import wheel_name
from triominos.sources import notebooks
from triominos.words import languages


@pytest.mark.slow
def test_the_links_between_copied_notebooks_work(tmp_path):
    assert main(["notebooks", str(tmp_path)]) == 0
    copies = list(tmp_path.glob("*/*.ipynb"))
    assert len(copies) == len(notebooks()) * len(languages())
    links = [
        copy.parent / target
        for copy in copies
        for cell in json.loads(copy.read_bytes())["cells"]
        for target in re.findall(r'(?:]\(|href=")([\w./-]+\.\w+)[#)"]', "".join(cell["source"]))
    ]
    assert {link.suffix for link in links} == {".ipynb", ".html"}
    assert [link for link in links if not link.is_file()] == []


@pytest.mark.slow
def test_a_changed_copy_is_kept_and_a_missing_one_comes_back(tmp_path, capsys):
    main(["notebooks", str(tmp_path)])
    mine, gone = tmp_path / "en" / "bridge.ipynb", tmp_path / "nl" / "bridge.ipynb"
    mine.write_text("mine")
    gone.unlink()
    assert main(["notebooks", str(tmp_path)]) == 0
    assert (mine.read_text(), gone.exists()) == ("mine", True)
    assert re.findall(r"Kept (\S+),", capsys.readouterr().out) == [str(mine)]
    assert main(["notebooks", str(mine)]) == 1
    assert "is a file, not a folder" in capsys.readouterr().err


def test_every_page_offers_its_notebook_and_none_is_kept_offline(site):
    for language in languages():
        folder = site / folder_of(language)
        for source in notebooks():
            html = (folder / f"{source.stem}.html").read_text("utf-8")
            assert re.search(f'href="{source.name}"[^>]* download', html)
            offered = code_cells(read_page(folder / source.name))
            original = code_cells(translated(read_page(source), source.stem, language))
            assert [cell.source for cell in offered] == [cell.source for cell in original]
            assert all(cell.execution_count for cell in offered)
            assert not any("jupyter" in cell.metadata for cell in offered)
            assert not offered or wheel_name() in read_page(folder / source.name).cells[0].source
    assert not re.search(r"\.ipynb|\.whl", (site / "service-worker.js").read_text("utf-8"))


@pytest.mark.parametrize("name", ["nl/bridge.ipynb", "spot-a-bridge.ipynb"])
def test_a_downloaded_notebook_runs_in_an_empty_folder(site, tmp_path, monkeypatch, name):
    page = BeautifulSoup((site / "python.html").read_text("utf-8"), "html.parser")
    offered = site / page.select_one("#take-it-away a[download]")["href"]
    installed, empty = tmp_path / "installed", tmp_path / "empty"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-deps"]
    subprocess.run([*pip, "--no-compile", "--target", installed, offered], check=True)
    monkeypatch.setenv("PYTHONPATH", str(installed))
    empty.mkdir()
    notebook = read_page(empty / shutil.copy(site / name, empty))
    notebook.cells.append(nbformat.v4.new_code_cell("import triominos; print(triominos.__file__)"))
    NotebookClient(notebook, resources={"metadata": {"path": empty}}).execute()
    *outputs, where = (output for cell in code_cells(notebook) for output in cell.outputs)
    assert where.text.startswith(str(installed))
    assert any(WIDGET_VIEW in output.get("data", {}) for output in outputs)


@pytest.mark.slow
def test_jupyter_book_build_says_what_to_type(tmp_path):
    build = "from jupyter_book.cli.main import main; main()"
    command = [sys.executable, "-c", build, "build", ".", "--path-output", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, line.endswith("make book")) == (1, True)
