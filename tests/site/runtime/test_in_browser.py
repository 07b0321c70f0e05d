"""Runs cells with only what the site ships: its archive and the standard library."""

import json
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest

from triominos.site.notebooks.pages import code_cells, read_page
from triominos.site.runtime.packing import notebook_zip
from triominos.site.sphinx.code_cells import needs_jupyter
from triominos.sources import notebooks
from triominos.words import Words

RUN_EACH_CELL = """
import json, sys
from triominos.site.runtime.in_browser.kernel import Kernel

def run(cells):
    outputs = []
    Kernel(outputs.append).run(cells)
    return outputs

print(json.dumps([run(cells) for cells in json.load(sys.stdin)]))
"""


@pytest.fixture(scope="module")
def run_afresh(tmp_path_factory):
    folder = tmp_path_factory.mktemp("browser")
    ZipFile(BytesIO(notebook_zip())).extractall(folder)

    def run(*runs):
        command = [sys.executable, "-S", "-E", "-c", RUN_EACH_CELL]
        said = subprocess.check_output(command, cwd=folder, input=json.dumps(runs).encode())
        return json.loads(said)

    return run


@pytest.mark.slow
@pytest.mark.parametrize("path", notebooks(), ids=lambda path: path.stem)
def test_any_cell_can_be_the_first_that_a_reader_runs(run_afresh, path):
    cells = code_cells(read_page(path))
    here = ["" if needs_jupyter(cell) else cell.source for cell in cells]
    runs = run_afresh(*([*here[:index], cell.source] for index, cell in enumerate(cells)))
    for cell, outputs in zip(cells, runs, strict=True):
        faults = [output for output in outputs if output["kind"] in ("error", "note")]
        if needs_jupyter(cell):
            assert [fault.get("note") for fault in faults] == ["needs_jupyter"], cell.source
        else:
            assert (faults, bool(outputs)) == ([], bool(cell.outputs)), cell.source


def test_a_board_widget_is_a_live_board_that_python_can_move(run_afresh):
    code = """
from triominos.widgets import BoardWidget
widget = BoardWidget("0,0:4-4-1", "4-4-5")
display(widget)
widget.place("0,1:4-4-5")
widget.points
"""
    ((board, moved, points, _),) = run_afresh([code])
    assert "data-activity" in board["html"]
    assert (moved["kind"], moved["board"], points["text"]) == ("moved", board["board"], "13")


def test_a_match_gives_the_same_result_without_joblib(run_afresh):
    from triominos.matches import at_random, most_points, play_match

    code = "from triominos.matches import *\nprint(play_match([at_random, most_points], deals=3))"
    expected = play_match([at_random, most_points], deals=3, workers=1, progress=False)
    assert run_afresh([code])[0][0]["text"] == str(expected)


@pytest.mark.parametrize(
    ("code", "needed"), [("name = input('Name?')", "input()"), ("await print(1)", "await")]
)
def test_what_only_jupyter_can_do_says_so(run_afresh, code, needed):
    assert run_afresh([code]) == [[{"kind": "note", "note": "needs_jupyter", "package": needed}]]


def test_a_right_solution_that_prints_gets_its_verdict_in_the_notebooks_language(run_afresh):
    code = """
from triominos.widgets import check
def score(board, move):
    print(board, move)
    return board.judge(move).points
check("score", score)
"""
    ((*printed, verdict),) = run_afresh(["import triominos\ntriominos.set_language('nl')", code])
    assert "".join(each["text"] for each in printed).endswith("…\n")
    assert "tri-good" in verdict["html"]
    assert Words("nl")("task.right", count="#").partition("#")[0] in verdict["html"]
