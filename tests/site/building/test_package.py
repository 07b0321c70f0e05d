import subprocess
import sys
import zipfile

import nbformat
import pytest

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
