"""What an installed copy can do, with no checkout beside it."""

import shutil
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import nbformat
import pytest

from tests.support.known import ROOT, URL
from triominos.site.runtime.wheel import wheel, wheel_name
from triominos.words import languages

pytestmark = pytest.mark.slow

# One translation shows that they build here. The others' files are compared by checksum.
LEFT_OUT = set(languages()) - {"en", "nl"}


def python(folder, *arguments):
    subprocess.run([sys.executable, *arguments], cwd=folder, check=True)


def checksums(file):
    """RECORD lists the others, in any order."""
    files = ZipFile(file).infolist()
    return {
        it.filename: it.file_size if it.filename.endswith("/RECORD") else it.CRC for it in files
    }


@pytest.fixture(scope="module")
def offered():
    """The wheel that the site offers."""
    return BytesIO(wheel())


@pytest.fixture(scope="module")
def installed(offered, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    ZipFile(offered).extractall(folder)
    for language in LEFT_OUT:
        shutil.rmtree(folder / "triominos" / "words" / language)
    return folder


def test_the_offered_wheel_is_the_one_that_pip_would_build(offered, tmp_path):
    python(tmp_path, "-m", "build", "--wheel", "--outdir", ".", ROOT)
    built, ours = checksums(tmp_path / wheel_name()), checksums(offered)
    assert built.keys() == ours.keys()
    assert not [name for name in built if "node_modules" in name]
    assert not [name for name in built if built[name] != ours[name] and ".dist-info/" not in name]


def test_it_packs_itself_again(offered, tmp_path):
    ZipFile(offered).extractall(tmp_path)
    again = "from triominos.site.runtime.wheel import *; open(wheel_name(), 'wb').write(wheel())"
    python(tmp_path, "-c", again)
    assert checksums(tmp_path / wheel_name()) == checksums(offered)


def test_it_copies_out_its_notebooks(installed, tmp_path):
    python(installed, "-m", "triominos", "notebooks", tmp_path)
    assert (tmp_path / "nl" / "the-end.ipynb").is_file()


def test_it_builds_the_book_with_an_added_page(installed, tmp_path, site):
    board = 'from triominos.widgets import BoardWidget\nBoardWidget("0,0:4-4-1", "4-4-5")'
    lesson, out = tmp_path / "Our lesson.ipynb", tmp_path / "out"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(board)]), lesson)
    python(installed, "-m", "triominos", "build", out, "--url", URL, "--add", lesson)
    assert "data-activity" in (out / "our-lesson.html").read_text("utf-8")
    assert 'href="our-lesson.html"' in (out / "index.html").read_text("utf-8")

    def names(folder):
        """The scripts' folder is named after its contents, which include the languages."""
        paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
        return {
            path.name if path.parts[0] == "_app" else path
            for path in paths
            if path.stem != "our-lesson"
            and not {path.parts[0], path.stem.removeprefix("words-")} & LEFT_OUT
        }

    assert names(out) == names(site)
