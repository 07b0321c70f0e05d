"""Every code cell is short, and one that a reader of docs/python.md could have written."""

import ast
import re
from importlib import import_module

import pytest

from tests.book.claims import cells
from tests.support.known import ROOT
from triominos.sources import notebooks
from triominos.widgets.parts import PARTS

MANUAL = (ROOT / "docs" / "python.md").read_text("utf-8")
DOCUMENTED = set(re.findall(r"\w[\w-]*", " ".join(re.findall(r"`([^`\n]+)`", MANUAL))))
PUBLIC_MODULES = ("triominos", "triominos.matches", "triominos.widgets")
# Of Python itself and of matplotlib.
OTHER_MODULES = ("random", "matplotlib.figure")
PYTHONS_OWN = {"choice", "default", "key", "subplots", "subplot_kw", "figsize", "bar", "color"}
MOST_LINES = 6

each_page = pytest.mark.parametrize("page", [path.stem for path in notebooks()])


def code_of(page):
    return [cell.source for cell in cells(page) if cell.cell_type == "code"]


def undocumented(code):
    used, hidden = set(), set()
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Import(names):
                hidden |= {each.name for each in names} - set(PUBLIC_MODULES)
            case ast.ImportFrom(module, names) if module not in OTHER_MODULES:
                public = import_module(module).__all__ if module in PUBLIC_MODULES else []
                hidden |= {each.name for each in names} - set(public)
                used |= {each.name for each in names}
            case ast.Attribute(attr=name) | ast.keyword(arg=name):
                used.add(name)
            case ast.Call(ast.Name("show" | "check"), [ast.Constant(name), *_]):
                used.add(name)
    return hidden | (used - DOCUMENTED - PYTHONS_OWN)


@each_page
def test_cells_use_documented_names_only(page):
    assert [name for code in code_of(page) for name in undocumented(code)] == []


@each_page
def test_cells_are_short(page):
    for code in code_of(page):
        assert len([line for line in code.splitlines() if line]) <= MOST_LINES, code


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("from triominos.engine.board import Board", "Board"),
        ("from triominos import engine", "engine"),
        ("import triominos.views", "triominos.views"),
        ("board.unplayed()", "unplayed"),
        ("show('bridge', river=True)", "river"),
        ("show('secret')", "secret"),
    ],
)
def test_an_internal_name_is_noticed(code, name):
    assert undocumented(code) == {name}


def test_every_part_is_documented_and_on_a_page():
    code = "\n".join(code for path in notebooks() for code in code_of(path.stem))
    assert set(re.findall(r'show\(\s*"(.*?)"', code)) == set(PARTS) <= DOCUMENTED
