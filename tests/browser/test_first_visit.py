"""The pad on a first visit, while Python is still on its way."""

from threading import Event

import pytest
from playwright.sync_api import expect

from tests.support.browser import storage
from tests.support.browser.axe import faults
from tests.support.browser.hosts import stalling
from tests.support.browser.reader import activity, do, press, serving, take_a_moment


@pytest.fixture
def slow_line(visit, site):
    """The pad's page, and what lets its Python arrive."""
    arrived = Event()
    with serving(site, stalling(".wasm.xz", arrived)) as host:
        yield visit(f"{host}score-pad.html"), arrived.set
        arrived.set()


def jot(root, *labels):
    for label in labels:
        take_a_moment(root)
        root.get_by_role("button", name=label, exact=True).first.click()


def begin(page, names):
    root = activity(page)
    root.get_by_label("Players, in order of play").fill(names)
    jot(root, "Start scoring")
    return root


def test_names_and_turns_are_taken_at_once_and_outlast_a_reload(slow_line):
    page, let_python_in = slow_line
    root = begin(page, "Ann, Ben and Cas")
    jot(root, "Ben", "12", "2 draws", "1 draw", "7", "3", "Undo")
    page.reload()
    expect(root).to_contain_text("Turn 2 noted: 1 draw, 7")
    jot(root, "9", "+ Bridge", "Hexagon")
    expect(root.get_by_role("button", name="Hexagon", pressed=True)).to_have_text("Hexagon")
    expect(root.locator(".tri-jotter .tri-keys").last).to_be_in_viewport(ratio=0.99)
    assert faults(page) == []

    key = root.get_by_role("button", name="8", exact=True)
    before = key.bounding_box()
    let_python_in()
    expect(root).to_contain_text("Ben: tap the tile’s value")
    expect(root.locator(".tri-jotter")).to_have_count(0)
    assert key.bounding_box() == pytest.approx(before, abs=2)
    page.reload()
    do(root, "value", 4)
    expect(root.locator(".tri-scores strong")).to_have_text(["49", "66", "2"])
    assert storage.stored(page, "jottings") is None


def test_turns_wait_while_the_names_are_put_right(slow_line):
    page, let_python_in = slow_line
    root = begin(page, "Ann")
    jot(root, "12", "5")
    let_python_in()
    expect(root).to_contain_text("12; 5")
    expect(root.locator(".tri-problem")).to_contain_text("their names with commas")
    root.get_by_label("Players, in order of play").fill("Ann, Ben")
    press(root, "Start scoring")
    press(root, "Ann")
    expect(root.locator(".tri-scores strong")).to_have_text(["12", "5"])
