"""How the site runs a reader's cells."""

import pytest

from triominos.site.runtime.in_browser.kernel import Kernel
from triominos.site.runtime.in_browser.names import names_in, needed
from triominos.site.runtime.in_browser.outputs import MOST_PICTURES, MOST_TEXT

IMPORTS = "from triominos import Board, Tile"


class Notebook:
    def __init__(self):
        self.outputs = []
        self.kernel = Kernel(self.outputs.append)

    def run(self, *cells):
        self.outputs.clear()
        self.kernel.run(cells)
        return "".join(output.get("text", "") for output in self.outputs)

    def kinds(self):
        return [output.get("note", output["kind"]) for output in self.outputs]


@pytest.fixture
def notebook():
    return Notebook()


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("print('a', 1); 'b'", "a 1\n'b'\n"),
        ("1 + 1;", ""),
        ("None", ""),
        ("# nothing", ""),
        ("display(1, 2)\n{'b': 1, 'a': 2}", "1\n2\n{'b': 1, 'a': 2}\n"),
        ("import sys; print('oh', file=sys.stderr)", "oh\n"),
        ("Tile", "<class 'triominos.engine.tiles.Tile'>\n"),
    ],
)
def test_text_shows_as_in_jupyter(notebook, code, shown):
    assert notebook.run(IMPORTS, code) == shown


def test_tiles_and_boards_are_drawn(notebook):
    notebook.run(IMPORTS, "display(Tile.parse('4-4-1'))\nBoard.parse('0,0:4-4-1')")
    assert [output["html"][:4] for output in notebook.outputs] == ["<svg", "<svg"]


def test_a_traceback_has_the_readers_frames_and_none_of_ours(notebook):
    text = notebook.run(IMPORTS, "def bad():\n    return Tile.parse('9-9')", "bad()")
    frames = [line.strip() for line in text.splitlines() if line.startswith("  File")]
    assert frames == ['File "<cell 3>", line 1, in <module>', 'File "<cell 2>", line 2, in bad']
    assert "return Tile.parse('9-9')" in text
    assert "NotationError" in text


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("def (", "SyntaxError"),
        ("import nothing_of_the_kind", "ModuleNotFoundError"),
        ("raise SystemExit", "SystemExit"),
        ("def deeper(): deeper()\ndeeper()", "RecursionError"),
    ],
)
def test_an_error_costs_only_that_run(notebook, code, error):
    assert error in notebook.run("rack = 3", code)
    assert notebook.run("rack = 3", code, "rack") == "3\n"


def test_a_flood_ends_the_run(notebook):
    flood = "while True:\n    try: print('tile')\n    except Exception: pass"
    assert len(notebook.run(flood)) == MOST_TEXT
    assert notebook.kinds()[-1] == "flood"
    notebook.run(IMPORTS, "while True: display(Tile.parse('1-2-3'))")
    assert notebook.kinds() == [*["picture"] * MOST_PICTURES, "flood"]


def test_earlier_cells_run_unseen_and_as_edited(notebook):
    later = ("b = a + 1", "b")
    assert notebook.run("a = 1; print('earlier'); a", *later) == "2\n"
    assert notebook.run("a = 5", *later) == "6\n"


def test_an_earlier_cell_is_run_again_only_if_its_work_was_undone(notebook):
    cells = ["laid = []", "laid.append(1)\nlaid"]
    assert [notebook.run(*cells), notebook.run(*cells)] == ["[1]\n", "[1, 1]\n"]
    notebook.run(*cells, "laid = None")
    assert notebook.run(*cells) == "[1]\n"


def test_an_earlier_cell_that_fails_is_named(notebook):
    assert "ZeroDivisionError" in notebook.run("1", "a = 1 / 0", "a")
    assert notebook.outputs[0] == {"kind": "note", "note": "earlier_failed", "cell": 2}


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["import a.b", "from c import d as e", "while True: pass", "a, e"], [0, 1]),
        (["board = 1", "board = 2", "board"], [1]),
        (["board = 1", "board = 2\nboard"], []),
        (["n = 1", "n += 1", "n"], [0, 1]),
        (["n = 1", "if x: n = 2", "n"], [0, 1]),
        (["rack = []", "rack.append(1)\nrack", "rack[0] = 2", "rack"], [0, 1, 2]),
        (["page = 1", "page.show(1)", "page.show(2)"], [0]),
        (["tile = 1", "rack = 2", "[tile for tile in rack]"], [1]),
        (["tile = 1", "rack = 2", "for tile in rack: print(tile)"], [1]),
        (["sight = 1", "best = 2", "def play(sight): return best(sight)"], [1]),
        (["def play(): return best", "best = 2", "play()"], [0, 1]),
        (["from triominos import *", "Tile"], [0]),
    ],
)
def test_which_earlier_cells_are_needed(cells, expected):
    assert needed([names_in(code) for code in cells]) == expected
