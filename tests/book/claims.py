"""Ties what a page says to the boards that it really shows, so that the engine can check it."""

import ast
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from triominos import Tile
from triominos.engine.rules import RULE_SETS
from triominos.site.notebooks.pages import read_page
from triominos.site.notebooks.translation import translated
from triominos.site.sphinx.plain_markdown import FACT
from triominos.sources import notebooks
from triominos.views.rules.rulebook import facts
from triominos.widgets.showing import as_widget
from triominos.words import DEFAULT_LANGUAGE

TILE = r"\b\d-\d-\d\b"
NUMBER = r"(?<![\w-])\d+(?:[.,]\d{3})?(?!\w|-\d)"


@cache
def cells(page, language=DEFAULT_LANGUAGE):
    [path] = [path for path in notebooks() if path.stem == page]
    return translated(read_page(path), page, language).cells


def _by_name(fact):
    return f"{{{{ {fact[1].replace('-', '_')}.{fact[2]} }}}}"


@cache
def prose(page):
    """By cell number, the text without title or markup. A rule reads `{{ goliath.bridge }}`."""
    markup = r"\]\(.*?\)|<.*?>|[*\[]|^# .*|^#+ (\d\. )?"
    return {
        n: re.sub(markup, "", FACT.sub(_by_name, cell.source), flags=re.MULTILINE)
        for n, cell in enumerate(cells(page))
        if cell.cell_type == "markdown"
    }


@cache
@patch("triominos.activities.core.base.Activity.shell", lambda activity: "")
def _shown(page):
    """By cell number, the activity that each cell ends with. Nothing is drawn."""
    names, shown = {}, {}
    for n, cell in enumerate(cells(page)):
        if cell.cell_type == "code":
            *steps, last = ast.parse(cell.source).body
            if isinstance(last, ast.Expr):
                exec(compile(ast.Module(steps, []), page, "exec"), names)
                result = eval(ast.unparse(last), names)
                shown[n] = getattr(as_widget(result), "_activity", result)
            else:
                exec(cell.source, names)
    return shown


def tiles_in(text):
    return [Tile.parse(name) for name in re.findall(TILE, text)]


def numbers_in(text):
    return [int(re.sub("[.,]", "", number)) for number in re.findall(NUMBER, text)]


def _filled(text):
    def fact(match):
        return str(facts(RULE_SETS[match[1].replace("_", "-")])[match[2]])

    return re.sub(r"{{ (\w+)\.(\w+) }}", fact, text)


class Claim(NamedTuple):
    tiles: list  # those that the quote names
    numbers: list
    above: object  # what the page shows nearest to the quote
    below: object


def claim(page, quote):
    """The quote must be in one cell of the page. `test_translations.py` holds other languages."""
    found = [n for n, text in prose(page).items() if quote in text]
    assert len(found) == 1, f"{page} says {quote!r} in {len(found)} cells"
    [cell] = found
    tiles, numbers = tiles_in(quote), numbers_in(_filled(quote))
    shown = _shown(page)
    above = [each for n, each in shown.items() if n < cell]
    below = [each for n, each in shown.items() if n > cell]
    return Claim(tiles, numbers, above[-1] if above else None, below[0] if below else None)


@cache
def quoted():
    """The page and quote of every `claim(...)` in this folder's tests."""
    return [
        (call.args[0].value, call.args[1].value)
        for path in Path(__file__).parent.glob("test_*.py")
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "claim"
    ]
