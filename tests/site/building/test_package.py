import subprocess
import sys
import zipfile

import nbformat
import pytest

from tests.support.known import ROOT, URL
from triominos.site.runtime.packing import package_zip
from triominos.sources import notebooks


def test_the_browsers_part_needs_only_the_standard_library(tmp_path):
    (tmp_path / "package.zip").write_bytes(package_zip())
    zipfile.ZipFile(tmp_path / "package.zip").extractall(tmp_path)
    code = "from triominos.activities.core.host import load_everything; load_everything()"
    subprocess.run([sys.executable, "-S", "-c", code], cwd=tmp_path, check=True)


@pytest.mark.parametrize("page", notebooks(), ids=lambda page: page.stem)
def test_pages_are_saved_executed(page):
    """nbval compares nothing in a cell that was never run."""
    code = [cell for cell in nbformat.read(page, 4).cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))


def test_a_wheel_builds_the_book_outside_the_checkout(tmp_path, site):
    run = [sys.executable, "-m"]
    subprocess.run([*run, "build", "--wheel", "--outdir", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    archive = zipfile.ZipFile(wheel)
    assert not [name for name in archive.namelist() if "node_modules" in name]
    assert set(archive.namelist()) == set(zipfile.ZipFile(site / wheel.name).namelist())
    archive.extractall(tmp_path / "installed")
    board = 'from triominos.widgets import BoardWidget\nBoardWidget("0,0:4-4-1", "4-4-5")'
    lesson = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(board)])
    nbformat.write(lesson, tmp_path / "Our lesson.ipynb")
    build = ["triominos", "build", "../out", "--url", URL, "--add", "../Our lesson.ipynb"]
    subprocess.run([*run, *build], cwd=tmp_path / "installed", check=True)
    assert "data-activity" in (tmp_path / "out" / "our-lesson.html").read_text("utf-8")
    assert 'href="our-lesson.html"' in (tmp_path / "out" / "index.html").read_text("utf-8")

    def names(folder):
        return {path.relative_to(folder) for path in folder.rglob("*") if path.stem != "our-lesson"}

    assert names(tmp_path / "out") == names(site)
