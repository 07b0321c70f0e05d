import os
import secrets
import shutil
import socket
import subprocess
import sys
import time

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support.browser.reader import DESKTOP, activity, arrow_to, said
from triominos.sources import notebooks

CELL = """
from ipywidgets import Button, Label, VBox
from triominos.widgets import BoardWidget, PlayWidget

widget, label = BoardWidget("0,0:4-4-1", "4-4-5 1-2-4"), Label()
widget.observe(lambda change: setattr(label, "value", f"Python sees {change.new}"), "points")
button = Button(description="From Python")
button.on_click(lambda _: widget.reset())
VBox([widget, label, button, PlayWidget()])
"""
# One of our modules takes longer to load than anywidget allows a widget, as on a busy machine.
SLOW_MODULE = """
const pause = "window.slowLoads++; await new Promise((done) => setTimeout(done, 3000));";
window.slowLoads = 0;
window.Blob = new Proxy(Blob, {
  construct(Blob, [parts, options]) {
    const slow = typeof parts?.[0] === "string" && /^export class Activity /m.test(parts[0]);
    return new Blob(slow ? [pause, ...parts] : parts, options);
  },
});
"""


@pytest.fixture
def lab(tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CELL)])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, tmp_path / "try.ipynb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    token = secrets.token_hex()
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        f"--port={port}",
        f"--IdentityProvider.token={token}",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR")
    private = os.environ | {name: str(tmp_path / name) for name in folders}
    server = subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options], cwd=tmp_path, env=private
    )
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                break
        time.sleep(0.2)
    yield f"http://127.0.0.1:{port}/lab/tree/try.ipynb?token={token}"
    server.terminate()
    server.wait()


def run_the_cell(page):
    expect(page.get_by_text("Python 3 (ipykernel) | Idle")).to_be_visible()
    page.locator(".jp-Cell .cm-content").first.click()
    page.keyboard.press("Control+Enter")


def test_the_board_in_a_vbox_is_observed_from_python(lab, visit):
    page = visit(lab, **DESKTOP)
    run_the_cell(page)
    root = activity(page)
    root.locator("[data-tile='4-4-5']").click()
    root.locator("[data-cell='0,1']").click()
    expect(page.get_by_text("Python sees 13")).to_be_visible()

    root.locator("[data-tile='1-2-4']").press("Enter")
    arrow_to(page, "0,-1")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Python sees 20")).to_be_visible()
    expect(said(root)).to_contain_text("1 + 2 + 4 = 7")

    page.get_by_role("button", name="From Python").click()
    expect(root.locator(".tri-pick")).to_have_count(2)

    game = activity(page, 1)
    game.get_by_role("button", name="Play against the computer").click()
    game.locator("[data-do=draw]").click()
    expect(game.locator(".tri-ledger")).to_contain_text("5 (1 draw)")


def test_boards_that_load_slowly_still_hear_the_kernel_and_share_their_modules(lab, visit):
    page = visit(lab, before=lambda page: page.add_init_script(SLOW_MODULE), **DESKTOP)
    run_the_cell(page)
    board, game = activity(page), activity(page, 1)
    board.locator("[data-tile='4-4-5']").click()
    board.locator("[data-cell='0,1']").click()
    expect(said(board)).to_contain_text("4 + 4 + 5 = 13")
    game.get_by_role("button", name="Play against the computer").click()
    expect(game.locator("[data-do=draw]")).to_be_visible()
    assert page.evaluate("slowLoads") == 1


def test_the_pages_link_to_each_other(lab, visit, tmp_path):
    for path in notebooks():
        shutil.copy(path, tmp_path)
    page = visit(lab.replace("try.ipynb", "glossary.ipynb"), **DESKTOP)
    page.get_by_role("link", name="how that is scored").click()
    expect(page.get_by_role("heading", name="What if nobody can lay any more?")).to_be_in_viewport()

    page.goto(lab.replace("try.ipynb?", "exercises.ipynb?reset&"))
    expect(page.get_by_text("Python 3 (ipykernel) | Idle")).to_be_visible()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    page.on("dialog", lambda leaving: leaving.accept())
    page.locator("[data-mounted]").get_by_role("link", name="Spot a bridge").click()
    expect(page.get_by_role("heading", name="Spot a bridge")).to_be_visible()
