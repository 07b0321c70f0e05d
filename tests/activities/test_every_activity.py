"""What holds for every activity on every page."""

import json
import re
from html import unescape
from random import Random

import pytest

from tests.support.driver import Driver
from tests.support.wanderer import JUNK, Controls, wander
from triominos.activities.core.actions import Action
from triominos.activities.core.base import Activity, act, revive
from triominos.activities.core.host import load_everything
from triominos.activities.core.undo import Undoable
from triominos.site.notebooks.pages import code_cells, read_page
from triominos.sources import notebooks


def _on_the_pages():
    """The first of each kind, from the pages' stored outputs."""
    specs = {}
    for path in notebooks():
        for output in (output for cell in code_cells(read_page(path)) for output in cell.outputs):
            html = output.get("data", {}).get("text/html", "")
            for start in re.findall(r'data-activity="([^"]*)"', html):
                spec = json.loads(unescape(start))["spec"]
                specs.setdefault(spec["activity"].rpartition(".")[2], spec)
    return specs


SPECS = _on_the_pages()
each_activity = pytest.mark.parametrize("spec", SPECS.values(), ids=SPECS)


def handlers(kind):
    return [name[3:] for name in dir(kind) if name.startswith("on_")]


def test_none_is_left_out():
    def leaves(kind):
        return [leaf for child in kind.__subclasses__() for leaf in leaves(child)] or [kind]

    load_everything()
    assert {kind.__name__ for kind in leaves(Activity) if handlers(kind)} <= SPECS.keys()


@each_activity
def test_nonsense_is_refused_or_harmless(spec):
    """`act` lets only a `TriominosError` become a refusal, so any other fails the test."""
    first = revive(spec).reply()["state"]
    for name in handlers(revive(spec)):
        for value in JUNK:
            after = act(spec, first, Action(name, value))
            assert after.problem == "" or after.state() == revive(spec, first).state()


@each_activity
def test_late_and_odd_taps_never_raise_and_undo_reverses_any_of_them(spec):
    driver, random = Driver(revive(spec)), Random(1)
    steps = 4 * len(handlers(driver.activity))
    for name, value in wander(driver, random, steps):
        before = driver.activity
        after = driver.do(name, value).activity
        shown = Controls(driver.html)
        assert {action for action, _ in shown.taps + shown.forms} <= set(handlers(after))
        if driver.refused:
            assert after.state() == before.state()
        has_step = isinstance(after, Undoable) and name not in ("undo", "redo") and after.done
        if has_step and after.snapshot() != before.snapshot():
            assert driver.do("undo").activity.snapshot() == before.snapshot(), name
            assert "Undone: " in driver.text
            assert driver.do("redo").activity.snapshot() == after.snapshot(), name
